#pragma once

#include "app/phone/phone_view.h"
#include "phone/link.h"

namespace marblewise::app {

/// "Connect phone": starts and ends the link over which the phone sees the window's game.
class PhoneLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString url READ url NOTIFY changed)
    Q_PROPERTY(QVariant qrCode READ qrCode NOTIFY changed)
    /// Why the link did not start, or why no phone may have come.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    PhoneLink(Games& games, SortGame& sort, ScreenshotReview& screenshot, Opener& opener,
              Notice& notice);

    /// This computer's, such as "192.168.1.5 (wlan0)": the likeliest first, and loopback last.
    Q_INVOKABLE static QStringList addresses();
    Q_INVOKABLE static bool isLoopback(const QString& address);
    Q_INVOKABLE void start(const QString& address);
    Q_INVOKABLE void stop();

    bool isActive() const { return m_link != nullptr; }
    QString url() const { return m_link ? m_link->url() : QString{}; }
    QImage qrCode() const { return m_qrCode; }
    QString problem() const { return m_problem; }
    /// How long it waits for a phone before it names the causes, and for anything new before it
    /// ends.
    void setPatience(std::chrono::milliseconds forPhone, std::chrono::milliseconds forNews);

Q_SIGNALS:
    void changed();
    /// The phone has sent a picture or a tap.
    void used();

private:
    phone::Response answer(const QByteArray& route, const QUrlQuery& query);
    void setProblem(const QString& problem);

    PhoneView m_view;
    QImage m_qrCode;
    QString m_problem;
    QString m_lastToken;
    QTimer m_awaitingPhone;
    QTimer m_idle;
    std::unique_ptr<phone::Link> m_link;
};

} // namespace marblewise::app
