#include "phone/http_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace marblewise::phone {
namespace {

namespace http = boost::beast::http;

constexpr qsizetype kMostHeadBytes = 16 << 10;
constexpr qint64 kReadBufferBytes = 256 << 10;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

QByteArray headOf(const Response& response) {
    const int code = static_cast<int>(response.status);
    QByteArray head = "HTTP/1.1 " + QByteArray::number(code) + ' ' +
                      bytesOf(http::obsolete_reason(http::int_to_status(code))) +
                      "\r\n"
                      "Connection: close\r\n"
                      "Cache-Control: no-store\r\n"
                      "Referrer-Policy: no-referrer\r\n"
                      "X-Content-Type-Options: nosniff\r\n"
                      "Content-Security-Policy: default-src 'self' data: 'unsafe-inline'; "
                      "frame-ancestors 'self'\r\n";
    if (!response.type.isEmpty()) {
        head += "Content-Type: " + response.type + "\r\n";
    }
    if (response.status != Status::Done) {
        head += "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n";
    }
    return head + "\r\n";
}

} // namespace

/// Lives as long as its socket.
class HttpServer::Connection : public QObject {
public:
    Connection(QTcpSocket& socket, const HttpServer& server)
        : QObject{&socket}, m_socket{socket}, m_server{server} {
        m_parser.header_limit(kMostHeadBytes);
        m_parser.body_limit(std::numeric_limits<std::uint64_t>::max());
        socket.setReadBufferSize(kReadBufferBytes);
        connect(&socket, &QTcpSocket::readyRead, this, &Connection::read);
        connect(&m_deadline, &QTimer::timeout, &socket, &QTcpSocket::abort);
        m_deadline.start(server.m_limits.headTime);
    }

private:
    void read() {
        m_unparsed += m_socket.readAll();
        while (m_socket.state() == QAbstractSocket::ConnectedState && !m_unparsed.isEmpty()) {
            const bool wasInHead = !m_parser.is_header_done();
            const qsizetype offered =
                wasInHead ? std::min(m_unparsed.size(), m_headBytesLeft) : m_unparsed.size();
            boost::beast::error_code error;
            const auto taken = static_cast<qsizetype>(
                m_parser.put(boost::asio::const_buffer(m_unparsed.constData(), offered), error));
            const bool needsMore = error == http::error::need_more;
            if ((error && !needsMore) || (needsMore && offered < m_unparsed.size())) {
                reply({Status::NotFound});
                return;
            }
            m_unparsed.remove(0, taken);
            m_headBytesLeft -= wasInHead ? taken : 0;
            if (needsMore || (wasInHead && m_parser.is_header_done() && !admit())) {
                return;
            }
            if (m_parser.is_done()) {
                m_request.body = std::move(m_parser.get().body());
                reply(m_server.m_handlers.answer(std::move(m_request)));
            }
        }
    }

    /// Judges the head, and gives the body its time.
    bool admit() {
        const QByteArray target = bytesOf(m_parser.get().target());
        const qsizetype question = target.indexOf('?');
        m_request = {.method = bytesOf(m_parser.get().method_string()),
                     .path = question < 0 ? target : target.first(question),
                     .query = QUrlQuery{question < 0 ? "" : target.sliced(question + 1)},
                     .bodyBytes = m_parser.content_length().value_or(0)};
        for (const auto& field : m_parser.get()) {
            m_request.headers[bytesOf(field.name_string()).toLower()] = bytesOf(field.value());
        }
        if (const auto refusal = m_server.m_handlers.refusalOf(m_request)) {
            reply({*refusal});
            return false;
        }
        if (m_request.headers.value("expect") == "100-continue") {
            m_socket.write("HTTP/1.1 100 Continue\r\n\r\n");
        }
        m_deadline.start(m_server.m_limits.bodyTime);
        return true;
    }

    void reply(const Response& response) {
        disconnect(&m_socket, &QTcpSocket::readyRead, this, nullptr);
        m_socket.write(headOf(response) + response.body);
        m_socket.disconnectFromHost();
    }

    QTcpSocket& m_socket;
    const HttpServer& m_server;
    QTimer m_deadline;
    http::request_parser<http::string_body> m_parser;
    QByteArray m_unparsed;
    qsizetype m_headBytesLeft = kMostHeadBytes;
    Request m_request;
};

HttpServer::HttpServer(const Limits& limits, Handlers handlers)
    : m_limits{limits}, m_handlers{std::move(handlers)} {
    setProxy(QNetworkProxy::NoProxy);
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = nextPendingConnection()) {
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            const auto open = std::ranges::count_if(findChildren<QTcpSocket*>(), [](auto* each) {
                return each->state() != QAbstractSocket::UnconnectedState;
            });
            if (open > m_limits.connections) {
                socket->abort();
            } else {
                new Connection{*socket, *this};
            }
        }
    });
}

} // namespace marblewise::phone
