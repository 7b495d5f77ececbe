#pragma once

#include "app/files/puzzle_list.h"
#include "app/files/text_review.h"
#include "app/job.h"
#include "app/play/games.h"
#include "app/preferences.h"
#include "app/sort/screenshot_review.h"
#include "open/open.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// What became of an input.
struct Intake {
    enum class Kind {
        Refused,    ///< No game has changed. The entry's error says why.
        Asked,      ///< No game has changed yet. The text is under review.
        Opened,     ///< The entry's puzzle is on the board, or in the editor to be checked.
        Recognised, ///< A screenshot of the game in hand, which has gone to that position.
    };

    Kind kind;
    paste::Entry entry;
};

/// The one way in for pastes, files, drops, arguments and uploads. It reads off the UI thread; bad
/// input gets a notice, and the puzzle on screen stays.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    Q_PROPERTY(marblewise::app::TextReview* text READ text CONSTANT)

public:
    Opener(Games& games, Notice& notice, const Preferences& preferences, PuzzleList& list,
           ScreenshotReview& screenshot);

    Q_INVOKABLE void openText(const QString& text);
    Q_INVOKABLE void openFile(const QString& path);
    /// A paste or a drop.
    void openData(const QMimeData* data);
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void paste();
    /// Whether a paste into a field of balls belongs to that field rather than to the reader.
    Q_INVOKABLE static bool clipboardHoldsOnlyBalls();
    /// One file, or text.
    void openArguments(const QStringList& arguments);

    /// A picture from the phone, where nobody may be at the computer.
    void openUpload(std::string bytes, const std::function<void(const Intake&)>& done);

    /// On macOS, the Finder hands a file over as an event to the application.
    bool eventFilter(QObject* watched, QEvent* event) override;

    bool isBusy() const { return m_job.isRunning() || m_text.isBusy(); }
    TextReview* text() { return &m_text; }

Q_SIGNALS:
    void busyChanged();
    void fileOpened(const QString& path);

private:
    paste::ReadOptions options() const { return {.assumedRule = m_preferences.rule()}; }
    /// `done` is for an upload.
    void read(open::Source source, const std::function<void(const Intake&)>& done = {});
    Intake receive(open::Opened opened, bool isUpload);
    /// Puts one of the entries on the board, and several into the list.
    void show(paste::Entries entries, int first);
    void takeReviewed(const paste::Entries& entries, int shown, TextReview::Next next);
    Intake receivePicture(const paste::Entry& entry, open::Screenshot screenshot, bool isUpload);
    /// Puts one puzzle on its game's board, or into its editor if it needs mending.
    void present(const paste::Entry& entry);
    void replay(const puzzle::Moves& moves);

    Games& m_games;
    Notice& m_notice;
    const Preferences& m_preferences;
    PuzzleList& m_list;
    ScreenshotReview& m_screenshot;
    TextReview m_text{m_notice};
    QString m_path; ///< Of the last input, if it was a file.
    Job m_job{Job::Queue::Own, m_notice.showingErrors()};
};

} // namespace marblewise::app
