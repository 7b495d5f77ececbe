#pragma once

#include "app/workspace.h"
#include "words/language.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace marblewise::tests {

/// While it lives, the window's models keep their files in a folder of their own.
class FreshProfile : public QTemporaryDir {
public:
    FreshProfile() {
        QCoreApplication::setOrganizationName("marblewise");
        QCoreApplication::setApplicationName("marblewise");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path());
        qputenv("XDG_DATA_HOME", path().toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", path().toLocal8Bit());
        words::installLanguage("en");
    }
};

inline void openAndWait(app::Workspace& workspace, const QString& text) {
    workspace.opener()->openText(text);
    QTRY_VERIFY(!workspace.opener()->isBusy());
}

/// Goes to the editor with the text's doubts, and leaves it without an answer.
inline void openWithDoubts(app::Workspace& workspace, const QString& text) {
    openAndWait(workspace, text);
    workspace.opener()->text()->accept(app::TextReview::Next::Edit);
    QVERIFY(workspace.game()->editor()->finish());
}

} // namespace marblewise::tests
