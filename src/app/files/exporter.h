#pragma once

#include "app/play/game.h"
#include "app/preferences.h"
#include "picture/export.h"

namespace marblewise::app {

/// The game's moves up to where the solver was asked, and then the solver's.
picture::ExportContent contentOf(const puzzle::History& history, const puzzle::Finding& finding);

/// The export dialog: a live preview of the options, which Preferences holds, and the export
/// itself.
class Exporter : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Exporter)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    /// Of the kinds that the dialog offers, in its order.
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY changed)
    /// The names of the lines that can be drawn, and which is chosen.
    Q_PROPERTY(QList<QString> lineNames READ lineNames NOTIFY changed)
    Q_PROPERTY(int line READ line WRITE setLine NOTIFY changed)
    /// While two lines are stepped through: the move on show, and the last.
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY changed)
    Q_PROPERTY(int lastStep READ lastStep NOTIFY changed)
    /// The formats that the chosen kind of picture comes in, such as "PNG".
    Q_PROPERTY(QStringList formats READ formats NOTIFY changed)
    Q_PROPERTY(int format READ format WRITE setFormat NOTIFY changed)
    Q_PROPERTY(bool paged READ isPaged NOTIFY changed)
    /// The picture can be copied.
    Q_PROPERTY(bool still READ isStill NOTIFY changed)
    /// The slide that is previewed and copied, from 0.
    Q_PROPERTY(int slide READ slide WRITE setSlide NOTIFY changed)
    Q_PROPERTY(int slides READ slides NOTIFY changed)
    Q_PROPERTY(QVariant preview READ preview NOTIFY changed)
    Q_PROPERTY(QString facts READ facts NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Asks whether to replace files, or is empty.
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)

public:
    Exporter(Notice& notice, Preferences& preferences);

    Q_INVOKABLE void begin(marblewise::app::Game* game);
    /// The preview then shows one move of the player's line beside that of the shortest.
    Q_INVOKABLE void beginSideBySide(marblewise::app::Game* game);
    /// Cancels an export that is under way.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void close();
    Q_INVOKABLE void askWhere();
    /// An ending that names another format of this kind of picture chooses that format.
    /// The file dialog has already asked about a single file; about a folder's, this asks.
    Q_INVOKABLE void saveTo(const QString& path);
    Q_INVOKABLE void confirm();
    Q_INVOKABLE void copyPosition(marblewise::app::Game* game);
    /// The dialog's picture, if it is a still one.
    Q_INVOKABLE void copy();

    bool isActive() const { return m_active; }
    int kind() const;
    void setKind(int index);
    QStringList lineNames() const;
    int line() const { return m_line; }
    void setLine(int index);
    int step() const { return m_step.value_or(0); }
    void setStep(int step);
    int lastStep() const;
    QStringList formats() const;
    int format() const;
    void setFormat(int index);
    bool isPaged() const;
    bool isStill() const;
    int slide() const { return m_preview.page; }
    void setSlide(int slide);
    int slides() const { return options().kind == picture::Kind::Slides ? m_preview.pages : 0; }
    QImage preview() const { return m_preview.image; }
    QString facts() const;
    QString problem() const { return m_preview.refusal.value_or(m_failure); }
    QString question() const { return m_question; }
    bool isReady() const { return content() && !m_preview.refusal && !isBusy(); }
    bool isBusy() const { return m_writing.isRunning(); }
    double progress() const { return m_progress; }

Q_SIGNALS:
    void changed();
    void progressChanged();

private:
    /// A line of the game. What is proved of one of the solver's is found anew, unless the solver
    /// still has it.
    struct Subject {
        QString name;
        puzzle::Line line;
        std::optional<picture::ExportContent> content;
    };

    void prepare(Game& game);
    /// The one that is drawn. Beside a line of the player's, that is the shortest.
    int drawnLine() const;
    std::vector<picture::Format> offeredFormats() const;
    void solve(int index);
    picture::Options options() const;
    /// Nothing while the solution is still being sought.
    std::optional<picture::ExportContent> content() const;
    void refresh();
    void write();
    void copy(const picture::ExportContent& content, const picture::Options& options);

    Notice& m_notice;
    Preferences& m_preferences;
    Game* m_game = nullptr;
    bool m_active = false;
    std::vector<Subject> m_subjects;
    int m_line = 0;
    int m_shortest = 0;
    int m_solved = -1; ///< The line that was last searched for.
    std::optional<int> m_step;
    picture::ExportContent m_position;
    picture::Preview m_preview;
    std::optional<int> m_slide;
    QString m_path;
    QString m_question;
    QString m_failure;
    double m_progress = 0;
    Job::OnFailure m_fail = [this](const QString& why) {
        m_failure = why;
        Q_EMIT changed();
    };
    Job m_solving{Job::Queue::Awaited, m_fail};
    Job m_previewing{Job::Queue::Awaited, m_fail};
    Job m_writing{Job::Queue::Awaited, m_fail};
    Job m_copying{Job::Queue::Awaited, m_notice.showingErrors()};
};

} // namespace marblewise::app
