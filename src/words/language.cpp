#include "words/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace marblewise::words {
namespace {

using namespace Qt::StringLiterals;

/// The translator installed last is asked first. Gives its language, or nothing if there is none.
QString install(QObject* owner, const QLocale& locale, const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(owner);
    if (!translator->load(locale, name, u"_"_s, folder)) {
        return {};
    }
    QCoreApplication::installTranslator(translator.get());
    return translator.release()->language();
}

} // namespace

void installLanguage(const QString& language) {
    // A translator that is deleted removes itself.
    const QString ownerName = u"marblewise translators"_s;
    QCoreApplication* const application = QCoreApplication::instance();
    delete application->findChild<QObject*>(ownerName, Qt::FindDirectChildrenOnly);
    auto* const owner = new QObject{application};
    owner->setObjectName(ownerName);

    const auto installOwn = [&](const QLocale& locale) {
        return install(owner, locale, u"marblewise"_s, u":/translations"_s);
    };
    installOwn(QLocale{QLocale::English});
    const QString found = installOwn(language.isEmpty() ? QLocale::system() : QLocale{language});

    // Qt's own buttons and messages follow ours, so that one window never mixes languages.
    if (!found.isEmpty()) {
        for (const QString& name : {u"qtbase"_s, u"qtdeclarative"_s}) {
            install(owner, QLocale{found}, name,
                    QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
    }
}

} // namespace marblewise::words
