#pragma once

#include <QStringList>

namespace marblewise::judge {

/// A command line. Its first word lists the tools that will do, with `|` between them, and so may
/// its second list options. `@` stands for the folder of the source.
using Step = QStringList;

/// A regular expression and its replacement. None adds a line before the source's last.
struct Rewrite {
    QString pattern;
    QString replacement;
};

struct Language {
    QStringList endings;
    QString source;        ///< The name of the copy, by which the harness knows it.
    QStringList harnesses; ///< In resources/judge/.
    QList<Rewrite> rewrites;
    Step build;
    Step run;
    QString missingLibrary; ///< A regular expression over its errors, which captures the name.
};

const QList<Language>& languages();
/// Null for an unknown ending.
const Language* languageOf(const QString& file);
/// Without the dot.
QStringList sourceEndings();

} // namespace marblewise::judge
