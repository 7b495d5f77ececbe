#include "phone/addresses.h"
#include "phone/link.h"
#include "phone/qr_code.h"
#include "support/loopback_client.h"

#include <QRegularExpression>

using namespace marblewise;
using namespace std::chrono_literals;
using tests::ask;
using tests::exchange;

namespace {

const QByteArray kPng = "\x89PNG\r\n\x1a\n and so on";

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

    int m_pictures = 0;
    std::unique_ptr<phone::Link> m_link;
    QUrl m_url;

    void listen(const phone::Limits& limits = {}) {
        m_link.reset();
        m_pictures = 0;
        m_link = phone::Link::listenOn(
            "127.0.0.1",
            {[this](const std::string& bytes) { m_pictures += bytes == kPng.toStdString(); },
             [](const QByteArray& route, const QUrlQuery&) {
                 return route == "GET state" ? phone::Response{phone::Status::Ok, {}, "the state"}
                                             : phone::Response{phone::Status::NotFound};
             }},
            limits);
        m_url = m_link->url();
    }

    QByteArray headOf(const QByteArray& headers) const {
        return "POST " + m_url.path().toUtf8() + "screenshot HTTP/1.1\r\n" + headers + "\r\n\r\n";
    }

private Q_SLOTS:
    void init() { listen(); }

    void eachLinkHasAFreshSecret() {
        const QString first = m_url.path();
        QVERIFY(QRegularExpression{"^/[0-9a-f]{32}/$"}.match(first).hasMatch());
        listen();
        QCOMPARE_NE(m_url.path(), first);
        QCOMPARE(phone::qrCodeOf(m_url.toString()).pixelColor(0, 0), Qt::white);
    }

    void servesThePageWholeAndPassesOtherRoutesOn() {
        const QByteArray page = ask(m_url, "GET", "").body;
        QVERIFY(page.contains("Send a screenshot") && page.contains("function showStep"));
        QCOMPARE(ask(m_url, "GET", "state?1").body, "the state");
    }

    void keepsItsPortUnlessThatIsTaken() {
        const auto second = phone::Link::listenOn("127.0.0.2", {});
        QCOMPARE(second->port(), phone::kUsualPort);
        QCOMPARE_NE(phone::Link::listenOn("127.0.0.2", {})->port(), phone::kUsualPort);
    }

    void prefersTheAddressThatLeadsToTheNetwork() {
        const auto address = [](const char* ip, const char* device) {
            return phone::Address{QHostAddress{ip}, device, QNetworkInterface::Ethernet};
        };
        QStringList order;
        for (const phone::Address& each : phone::byReach(
                 {address("127.0.0.1", "lo"), address("172.17.0.1", "docker0"),
                  address("10.8.0.2", "tun0"), address("192.168.122.1", "virbr0"),
                  address("10.0.0.5", "eth1"), address("192.168.1.5", "br0")},
                 "Iface\tDestination\ntun0\t00000000\t0\nbr0\t00000000\t0\neth1\t0000000A\t0\n")) {
            order += each.device;
        }
        QCOMPARE(order.join(' '), "br0 eth1 tun0 docker0 virbr0 lo");
    }

    void withoutTheSecretEveryRequestGetsTheSame404() {
        const QByteArray root = m_url.path().toUtf8();
        const QByteArray wrong = root.chopped(2) + "x/";
        const QByteArray usual = exchange(m_url, "GET / HTTP/1.1\r\n\r\n");
        QVERIFY(usual.startsWith("HTTP/1.1 404"));
        for (const QByteArray& start :
             QByteArrayList{"GET " + wrong + "state HTTP/1.1",
                            "GET " + root.chopped(1) + " HTTP/1.1", "OPTIONS * HTTP/1.1",
                            "POST " + wrong + "screenshot HTTP/1.1\r\nContent-Length: 99999999999",
                            "GET /x HTTP/1.1\r\nRange: bytes=5-1", "nonsense",
                            "POST /x HTTP/1.1\r\nExpect: 100-continue"}) {
            QCOMPARE(exchange(m_url, start + "\r\n\r\n"), usual);
        }
    }

    void servesNoFiles() {
        for (const char* route : {"link.html", "../page.html", "state/", "%2e%2e/README.md"}) {
            QCOMPARE(ask(m_url, "GET", route).status, 404);
        }
    }

    void refusesRanges() {
        const QByteArray reply =
            exchange(m_url, "GET " + m_url.path().toUtf8() + "page HTTP/1.1\r\nRange: bytes=0-" +
                                QByteArray{",0-"}.repeated(2000) + "\r\n\r\n");
        QVERIFY(reply.startsWith("HTTP/1.1 416"));
        QCOMPARE_LT(reply.size(), 1000);
    }

    void takesTheLargestUploadInPieces() {
        const QByteArray largest = kPng.leftJustified(phone::kMostUploadBytes, 'x');
        QCOMPARE(ask(m_url, "POST", "screenshot", largest).status, 204);
    }

    void listensOnlyOnAnAddress() { QVERIFY(!phone::Link::listenOn("", {})); }

    void takesPicturesOnly() {
        QCOMPARE(ask(m_url, "POST", "screenshot", kPng).status, 204);
        QCOMPARE(ask(m_url, "POST", "screenshot", "zuma:RR/R").status, 415);
        QCOMPARE(m_pictures, 1);
    }

    void limitsTheSizeOfUploads() {
        QVERIFY(exchange(m_url, headOf("Content-Length: " +
                                       QByteArray::number(quint64{phone::kMostUploadBytes} + 1)))
                    .startsWith("HTTP/1.1 413"));
        QVERIFY(exchange(m_url, headOf("Transfer-Encoding: chunked")).startsWith("HTTP/1.1 400"));
        QVERIFY(exchange(m_url, headOf("Content-Encoding: gzip\r\nContent-Length: 9"))
                    .startsWith("HTTP/1.1 400"));
        exchange(m_url, headOf("X: " + QByteArray(100'000, 'x') +
                               "\r\nContent-Length: " + QByteArray::number(kPng.size())) +
                            kPng);
        QCOMPARE(m_pictures, 0);
    }

    void limitsTheRateOfUploads() {
        listen({.uploadsAMinute = 2});
        for (const int status : {204, 204, 429}) {
            QCOMPARE(ask(m_url, "POST", "screenshot", kPng).status, status);
        }
        QCOMPARE(m_pictures, 2);
    }

    void dropsSlowConnections() {
        listen({.headTime = 300ms, .bodyTime = 300ms});
        QTcpSocket dripping;
        dripping.connectToHost(QHostAddress::LocalHost, m_url.port());
        QVERIFY(QTest::qWaitFor(
            [&] {
                dripping.write("x");
                return dripping.state() == QAbstractSocket::UnconnectedState;
            },
            20'000));
        QCOMPARE_NE(exchange(m_url, headOf("Content-Length: 500") + kPng), "still open");
        QCOMPARE(m_pictures, 0);
    }

    void limitsTheConnectionsAndEndsThemWithTheLink() {
        listen({.connections = 1, .headTime = 1h});
        QTcpSocket idle;
        // Either of two that come together may be served.
        QVERIFY(QTest::qWaitFor([&] {
            if (idle.state() == QAbstractSocket::UnconnectedState) {
                idle.connectToHost(QHostAddress::LocalHost, m_url.port());
            }
            return ask(m_url, "GET", "state").status == 0 &&
                   idle.state() == QAbstractSocket::ConnectedState;
        }));
        m_link.reset();
        QTRY_COMPARE(idle.state(), QAbstractSocket::UnconnectedState);
        QCOMPARE(ask(m_url, "GET", "state").status, 0);
    }
};

QTEST_MAIN(LinkTest)
#include "link_test.moc"
