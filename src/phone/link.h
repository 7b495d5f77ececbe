#pragma once

#include "phone/http_server.h"

#include <QCoreApplication>

#include <deque>
#include <memory>

namespace marblewise::phone {

inline constexpr std::size_t kMostUploadBytes = std::size_t{20} << 20;

/// What the phone asks for. None of them may end the link.
struct Requests {
    std::function<void(std::string picture)> read;
    /// Any other route under the secret, such as "GET state".
    std::function<Response(const QByteArray& route, const QUrlQuery& query)> answer;
};

/// One port, where it is free, so that one rule of a firewall is enough.
inline constexpr quint16 kUsualPort = 27183;

struct Limits {
    int connections = 8;
    int uploadsAMinute = 12;
    std::chrono::milliseconds headTime{5'000};
    std::chrono::milliseconds bodyTime{30'000};
};

/// Serves the phone's page under a secret address for as long as it lives: see docs/phone.md.
class Link {
    Q_DECLARE_TR_FUNCTIONS(PhonePage)

public:
    /// Null if the address cannot be listened on.
    static std::unique_ptr<Link> listenOn(const QString& address, Requests requests,
                                          const Limits& limits = {});
    Link(Requests requests, const Limits& limits);

    QString url() const;
    int port() const { return m_server.serverPort(); }

private:
    static QByteArray shell();
    bool knowsSecret(const Request& request) const;
    std::optional<Status> refusalOf(const Request& request) const;
    Response respondTo(Request request);
    Status takeUpload(std::string bytes);

    Requests m_requests;
    int m_uploadsAMinute;
    QByteArray m_root; ///< The secret, between slashes.
    std::deque<std::chrono::steady_clock::time_point> m_uploads;
    HttpServer m_server;
};

} // namespace marblewise::phone
