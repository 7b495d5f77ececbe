#pragma once

#include "app/job.h"
#include "open/open.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

class Workspace;

/// The one way in for pastes, files, drops and arguments. It reads off the UI thread; bad input
/// gets a notice, and the puzzle on screen stays.
class Opener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    explicit Opener(Workspace& workspace);

    Q_INVOKABLE void openText(const QString& text);
    Q_INVOKABLE void openFile(const QString& path);
    /// A paste or a drop.
    void openData(const QMimeData* data);
    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void paste();
    /// Whether a paste into a field of balls belongs to that field rather than to the reader.
    Q_INVOKABLE static bool clipboardHoldsOnlyBalls();
    /// Looks for a level in a picture, or only inside a box of it.
    void openImage(const QImage& image, std::optional<QRect> box = {});
    /// One file, or text.
    void openArguments(const QStringList& arguments);

    /// Puts one puzzle on its game's board, or into its editor if it needs mending.
    void present(const paste::Entry& entry);

    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void busyChanged();

private:
    void read(open::Source source, bool topFirst = false);
    void receive(open::Opened opened);
    void receiveScreenshot(const paste::Entry& entry, open::Screenshot screenshot);
    void replay(const puzzle::Moves& moves);

    Workspace& m_workspace;
    open::Source m_source; ///< Kept, so that Flip can read it again.
    bool m_topFirst = false;
    Job m_job;
};

} // namespace marblewise::app
