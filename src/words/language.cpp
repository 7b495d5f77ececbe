#include "words/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace marblewise::words {
namespace {

using namespace Qt::StringLiterals;

/// Our language that comes first among those of the locale. A script counts, but not a country:
/// Singapore writes Chinese as China does, and Taiwan does not.
QLocale nearestTo(const QLocale& wanted) {
    for (const QString& tag : wanted.uiLanguages()) {
        const QLocale usual{QLocale{tag}.language(), QLocale{tag}.script()};
        // Newer Qt also lists the bare language, which stands for its commonest script.
        const bool isOtherScript =
            usual.language() == wanted.language() && usual.script() != wanted.script();
        if (!isOtherScript && QTranslator{}.load(u":/translations/marblewise_"_s + usual.name())) {
            return usual;
        }
    }
    return QLocale::English;
}

/// The translator installed last is asked first.
void install(QObject* owner, const QLocale& locale, const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(owner);
    if (translator->load(locale, name, u"_"_s, folder)) {
        QCoreApplication::installTranslator(translator.release());
    }
}

} // namespace

void installLanguage(const QString& language) {
    // A translator that is deleted removes itself.
    const QString ownerName = u"marblewise translators"_s;
    QCoreApplication* const application = QCoreApplication::instance();
    delete application->findChild<QObject*>(ownerName, Qt::FindDirectChildrenOnly);
    auto* const owner = new QObject{application};
    owner->setObjectName(ownerName);

    const QLocale locale = nearestTo(language.isEmpty() ? QLocale::system() : QLocale{language});
    for (const QLocale& own : {QLocale{QLocale::English}, locale}) {
        install(owner, own, u"marblewise"_s, u":/translations"_s);
    }
    // Qt's own buttons and messages follow ours, so that one window never mixes languages.
    for (const QString& name : {u"qtbase"_s, u"qtdeclarative"_s}) {
        install(owner, locale, name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace marblewise::words
