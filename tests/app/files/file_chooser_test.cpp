#include "app/files/file_chooser.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise::app;

class FileChooserTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_chosen;

    template <class Dialog>
    static Dialog* shown() {
        return qobject_cast<Dialog*>(QApplication::activeModalWidget());
    }

    /// As a desktop's own dialog does: it gives the name just as it was typed.
    void type(const QString& name) {
        m_chosen.clear();
        chooseFile({FileQuestion::Purpose::Save, "Export", {}, "solution", {"png", "svg"}}, *this,
                   [this](const QString& path) { m_chosen = QFileInfo{path}.fileName(); });
        auto* dialog = shown<QFileDialog>();
        Q_EMIT dialog->fileSelected(m_folder.filePath(name));
        dialog->close();
    }

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", m_folder.path().toLocal8Bit()); }

    void aNameGetsAnEndingUnlessItHasOneOfOurs() {
        for (const auto& [typed, wanted] : {std::pair{"a", "a.png"},
                                            {"level 1.2", "level 1.2.png"},
                                            {"a.", "a.png"},
                                            {"a.SVG", "a.SVG"},
                                            {"a.gif", "a.gif.png"}}) {
            type(typed);
            QTRY_COMPARE(m_chosen, wanted);
        }
    }

    void anEndingThatMakesItAnOldFileAsksFirst() {
        QVERIFY(QFile{m_folder.filePath("old.png")}.open(QIODevice::WriteOnly));
        type("old");
        QTRY_VERIFY(shown<QMessageBox>() != nullptr);
        shown<QMessageBox>()->button(QMessageBox::No)->click();
        QTRY_VERIFY(shown<QFileDialog>() != nullptr);
        shown<QFileDialog>()->close();
        QCOMPARE(m_chosen, "");

        type("old");
        QTRY_VERIFY(shown<QMessageBox>() != nullptr);
        shown<QMessageBox>()->button(QMessageBox::Yes)->click();
        QCOMPARE(m_chosen, "old.png");
    }
};

QTEST_MAIN(FileChooserTest)
#include "file_chooser_test.moc"
