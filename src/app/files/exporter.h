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
    Q_PROPERTY(Subject subject READ subject WRITE setSubject NOTIFY changed)
    Q_PROPERTY(bool hasOwnMoves READ hasOwnMoves NOTIFY changed)
    Q_PROPERTY(bool hasSolutionFromHere READ hasSolutionFromHere NOTIFY changed)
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
    enum class Subject { Shortest, OwnMoves, FromHere };
    Q_ENUM(Subject)

    Exporter(Notice& notice, Preferences& preferences);

    Q_INVOKABLE void begin(marblewise::app::Game* game);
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
    Subject subject() const { return m_subject; }
    void setSubject(Subject subject);
    bool hasOwnMoves() const { return !m_ownMoves.outcome.moves.empty(); }
    bool hasSolutionFromHere() const { return m_fromHere.has_value(); }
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
    bool isReady() const { return content() != nullptr && !m_preview.refusal && !isBusy(); }
    bool isBusy() const { return m_writing.isRunning(); }
    double progress() const { return m_progress; }

Q_SIGNALS:
    void changed();
    void progressChanged();

private:
    picture::Options options() const;
    /// Null while the shortest solution is still being sought.
    const picture::ExportContent* content() const;
    void refresh();
    void write();
    void copy(const picture::ExportContent& content, const picture::Options& options);

    Notice& m_notice;
    Preferences& m_preferences;
    Game* m_game = nullptr;
    bool m_active = false;
    Subject m_subject = Subject::Shortest;
    std::optional<picture::ExportContent> m_shortest;
    std::optional<picture::ExportContent> m_fromHere;
    picture::ExportContent m_ownMoves;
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
