#pragma once

#include <QTcpSocket>
#include <QTest>
#include <QUrl>

namespace marblewise::tests {

/// Sends the bytes to the link, and gives all that comes back before it hangs up.
inline QByteArray exchange(const QUrl& link, const QByteArray& bytes) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, link.port());
    socket.write(bytes);
    const bool hasEnded = QTest::qWaitFor(
        [&] { return socket.state() == QAbstractSocket::UnconnectedState; }, 20'000);
    return hasEnded ? socket.readAll() : "still open";
}

struct HttpReply {
    int status;
    QByteArray body;
};

inline HttpReply ask(const QUrl& link, const QByteArray& method, const QByteArray& route,
                     const QByteArray& body = {}) {
    const QByteArray reply =
        exchange(link, method + ' ' + link.path().toUtf8() + route +
                           " HTTP/1.1\r\nContent-Length: " + QByteArray::number(body.size()) +
                           "\r\n\r\n" + body);
    return {reply.mid(9, 3).toInt(), reply.mid(reply.indexOf("\r\n\r\n") + 4)};
}

} // namespace marblewise::tests
