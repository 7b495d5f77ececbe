#include "app/phone/phone_link.h"

#include "phone/addresses.h"
#include "phone/qr_code.h"

namespace marblewise::app {

using namespace std::chrono_literals;

PhoneLink::PhoneLink(Games& games, SortGame& sort, ScreenshotReview& screenshot, Opener& opener,
                     Notice& notice)
    : m_view{games, sort, screenshot, opener, notice} {
    setPatience(30s, 30min);
    connect(&m_idle, &QTimer::timeout, this, [this, &notice] {
        stop();
        notice.show(Notice::Kind::Lasting, tr("The phone link was idle, and has ended."));
    });
    m_awaitingPhone.setSingleShot(true);
    connect(&m_awaitingPhone, &QTimer::timeout, this, [this] {
        setProblem(tr("No phone has come yet. It may be on another network, such as mobile data or "
                      "a guest Wi-Fi, or a firewall on this computer may block port %1.")
                       .arg(m_link->port()));
    });
}

void PhoneLink::setPatience(std::chrono::milliseconds forPhone, std::chrono::milliseconds forNews) {
    m_awaitingPhone.setInterval(forPhone);
    m_idle.setInterval(forNews);
}

QStringList PhoneLink::addresses() {
    QStringList names;
    for (const phone::Address& address : phone::ownAddresses()) {
        names += QStringLiteral("%1 (%2)").arg(address.ip.toString(), address.device);
    }
    return names;
}

bool PhoneLink::isLoopback(const QString& address) {
    return QHostAddress{address.section(u' ', 0, 0)}.isLoopback();
}

void PhoneLink::start(const QString& address) {
    stop();
    const QString host = address.section(u' ', 0, 0);
    const auto read = [this](std::string picture) {
        m_idle.start();
        m_view.read(std::move(picture));
        Q_EMIT used();
    };
    m_link = phone::Link::listenOn(host, {read, std::bind_front(&PhoneLink::answer, this)});
    if (m_link) {
        m_qrCode = phone::qrCodeOf(url());
        m_awaitingPhone.start();
        m_idle.start();
    }
    setProblem(m_link ? QString{}
                      : tr("Marblewise cannot listen on %1. Choose another address.").arg(host));
}

void PhoneLink::stop() {
    m_link.reset();
    m_awaitingPhone.stop();
    m_idle.stop();
    m_qrCode = {};
    setProblem({});
}

phone::Response PhoneLink::answer(const QByteArray& route, const QUrlQuery& query) {
    m_awaitingPhone.stop();
    if (!m_problem.isEmpty()) {
        setProblem({});
    }
    phone::Response response = m_view.answer(route, query);
    // A page that is left open keeps asking, so only a change counts as use.
    if (const QString token = m_view.token(); std::exchange(m_lastToken, token) != token) {
        m_idle.start();
    }
    if (response.status == phone::Status::Done) {
        Q_EMIT used();
    }
    return response;
}

void PhoneLink::setProblem(const QString& problem) {
    m_problem = problem;
    Q_EMIT changed();
}

} // namespace marblewise::app
