#pragma once

#include "app/files/puzzle_list.h"
#include "app/files/reading_doubt.h"
#include "app/job.h"
#include "app/play/games.h"
#include "app/preferences.h"
#include "app/sort/screenshot_review.h"
#include "open/open.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The one way in for pastes, files, drops and arguments. It reads off the UI thread; bad input
/// gets a notice, and the puzzle on screen stays.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    Opener(Games& games, Notice& notice, const Preferences& preferences, PuzzleList& list,
           ScreenshotReview& screenshot, ReadingDoubt& doubt);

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

    /// On macOS, the Finder hands a file over as an event to the application.
    bool eventFilter(QObject* watched, QEvent* event) override;

    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void busyChanged();
    void fileOpened(const QString& path);

private:
    void read(open::Source source, bool topFirst = false);
    void receive(open::Opened opened);
    /// Puts one puzzle on its game's board, or into its editor if it needs mending.
    void present(const paste::Entry& entry);
    void replay(const puzzle::Moves& moves);

    Games& m_games;
    Notice& m_notice;
    const Preferences& m_preferences;
    PuzzleList& m_list;
    ScreenshotReview& m_screenshot;
    ReadingDoubt& m_doubt;
    open::Source m_source; ///< Kept, so that Flip can read it again.
    bool m_topFirst = false;
    Job m_job{Job::Queue::Own, m_notice.showingErrors()};
};

} // namespace marblewise::app
