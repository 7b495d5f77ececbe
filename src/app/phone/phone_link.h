#pragma once

#include "app/files/opener.h"
#include "phone/link.h"

namespace marblewise::app {

/// "Connect phone": takes the phone's screenshots, and shows it what the window solves.
class PhoneLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString url READ url NOTIFY changed)
    Q_PROPERTY(QVariant qrCode READ qrCode NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// The link ends when neither the phone nor the window has had anything new for so long.
    Q_PROPERTY(int idleMilliseconds READ idleMilliseconds WRITE setIdleMilliseconds NOTIFY changed)

public:
    PhoneLink(Games& games, SortGame& sort, Opener& opener, Notice& notice);

    /// This computer's, such as "192.168.1.5 (wlan0)": the likeliest first, and loopback last.
    Q_INVOKABLE static QStringList addresses();
    Q_INVOKABLE void start(const QString& address);
    Q_INVOKABLE void stop();

    bool isActive() const { return m_link != nullptr; }
    QString url() const { return m_link ? m_link->url() : QString{}; }
    QImage qrCode() const { return m_qrCode; }
    QString problem() const { return m_problem; }
    int idleMilliseconds() const { return m_idle.interval(); }
    void setIdleMilliseconds(int time) { m_idle.setInterval(time); }

Q_SIGNALS:
    void changed();

private:
    void showIntake(const Intake& intake);
    void tell(const QString& message) { publish({{"message", message}}); }
    void accept();
    void learn(Colour colour);
    void showFinding(Game& game);
    /// With no content, the phone keeps its page.
    void publish(const QJsonObject& state,
                 const std::optional<picture::ExportContent>& content = {});

    Games& m_games;
    SortGame& m_sort;
    Opener& m_opener;
    Notice& m_notice;
    QImage m_qrCode;
    QString m_problem;
    QByteArray m_page;
    std::optional<puzzle::Puzzle> m_doubted; ///< The reading that the phone may accept.
    std::optional<puzzle::History>
        m_askedIn; ///< The game whose hidden ball the phone is asked for.
    QTimer m_idle;
    Job m_drawing{Job::Queue::Awaited, m_notice.showingErrors()};
    std::unique_ptr<phone::Link> m_link;
};

} // namespace marblewise::app
