#include "phone/link.h"

#include "open/images.h"
#include "phone/guarded_server.h"
#include "picture/page/page.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <deque>
#include <mutex>
#include <thread>

namespace marblewise::phone {
namespace {

using namespace Qt::StringLiterals;
using httplib::Request;
using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

enum HttpStatus {
    Done = 204,
    BadRequest = 400,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    NoPicture = 415,
    TooFast = 429
};

constexpr const char* kHtml = "text/html; charset=utf-8";

std::string freshSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    QString digits;
    for (const quint32 word : bits) {
        digits += u"%1"_s.arg(word, 8, 16, QChar{u'0'});
    }
    return digits.toStdString();
}

class HttpLink : public Link {
    Q_DECLARE_TR_FUNCTIONS(HttpLink)

public:
    HttpLink(Requests requests, const Limits& limits)
        : m_requests{std::move(requests)}, m_limits{limits},
          m_server{{limits.connections, limits.headTime, limits.bodyTime, kMostUploadBytes}} {
        addGuards();
        addRoutes();
    }

    ~HttpLink() override { m_server.shutDown(); }
    Q_DISABLE_COPY_MOVE(HttpLink)

    bool listenOn(const QString& address) {
        const int port = m_server.bind_to_any_port(address.toStdString());
        if (port < 0) {
            return false;
        }
        m_url =
            u"http://%1:%2%3"_s.arg(address, QString::number(port), QString::fromStdString(m_root));
        m_thread = std::jthread{[this] {
            m_server.listen_after_bind();
            m_hasEnded = true;
        }};
        // The library ignores a stop that comes before this.
        while (!m_server.is_running() && !m_hasEnded) {
            std::this_thread::yield();
        }
        return !m_hasEnded;
    }

    QString url() const override { return m_url; }

    void publish(QJsonObject state, const QByteArray& page) override {
        const std::scoped_lock lock{m_mutex};
        m_page = page.toStdString();
        state[u"version"] = ++m_version;
        state[u"page"] = page.isEmpty() ? QString{} : QString::number(qHash(page));
        m_state = QJsonDocument{state}.toJson(QJsonDocument::Compact).toStdString();
    }

private:
    /// It takes as long wherever the two differ.
    bool knowsSecret(const Request& request) const {
        unsigned difference = request.path.size() < m_root.size() ? 1 : 0;
        for (std::size_t at = 0; at < std::min(m_root.size(), request.path.size()); ++at) {
            difference |= static_cast<unsigned char>(request.path[at] ^ m_root[at]);
        }
        return difference == 0;
    }

    /// Judged before any of the body is read. The library would unpack one without a limit.
    int refusalOf(const Request& request) const {
        if (!knowsSecret(request)) {
            return NotFound;
        }
        if (request.has_header("Content-Encoding") || request.has_header("Transfer-Encoding") ||
            request.is_multipart_form_data()) {
            return BadRequest;
        }
        return request.get_header_value<std::uint64_t>("Content-Length") > kMostUploadBytes
                   ? TooLarge
                   : 0;
    }

    void addGuards() {
        m_server.set_default_headers(
            {{"Cache-Control", "no-store"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"},
             {"Content-Security-Policy",
              "default-src 'self' data: 'unsafe-inline'; frame-ancestors 'self'"}});
        m_server.set_pre_routing_handler([this](const Request& request, Response& response) {
            const int refusal = refusalOf(request);
            response.status = refusal == 0 ? response.status : refusal;
            return refusal == 0 ? Handled::Unhandled : Handled::Handled;
        });
        m_server.set_expect_100_continue_handler(
            [this](const Request& request, Response& response) {
                constexpr int kContinue = 100;
                const int refusal = refusalOf(request);
                response.status = refusal == 0 ? response.status : refusal;
                return refusal == 0 ? kContinue : refusal;
            });
        // A malformed request is answered before it is routed.
        m_server.set_error_handler(
            httplib::Server::Handler{[this](const Request& request, Response& response) {
                response.status = knowsSecret(request) ? response.status : NotFound;
            }});
    }

    void addRoutes() {
        const auto serve = [this](const std::string& route, const std::string& content,
                                  const char* type) {
            m_server.Get(m_root + route,
                         [this, &content, type](const Request&, Response& response) {
                             const std::scoped_lock lock{m_mutex};
                             response.set_content(content, type);
                         });
        };
        serve("", m_shell, kHtml);
        serve("page", m_page, kHtml);
        serve("state", m_state, "application/json");
        m_server.Post(m_root + "screenshot", [this](const Request&, Response& response,
                                                    const httplib::ContentReader& readBody) {
            response.status = takeUpload(readBody);
        });
        m_server.Post(m_root + "accept", [this](const Request& request, Response& response) {
            response.status = answer(request, m_requests.accept);
        });
        m_server.Post(m_root + "colour", [this](const Request& request, Response& response) {
            const std::string symbol = request.get_param_value("symbol");
            const auto colour = symbol.size() == 1 ? colourFrom(symbol[0]) : std::nullopt;
            response.status =
                colour ? answer(request, [&] { m_requests.learn(*colour); }) : BadRequest;
        });
    }

    /// An answer counts once, and only for the state that asked.
    int answer(const Request& request, const std::function<void()>& act) {
        const std::scoped_lock lock{m_mutex};
        if (request.get_param_value("version") != std::to_string(m_version) ||
            std::exchange(m_answered, m_version) == m_version) {
            return Conflict;
        }
        act();
        return Done;
    }

    int takeUpload(const httplib::ContentReader& readBody) {
        const bool isAllowed = countUpload();
        std::string bytes;
        // A refused body is read too, since a browser shows no reply before it has sent all.
        const bool isWhole = readBody([&](const char* data, std::size_t size) {
            bytes.append(data, isAllowed ? size : 0);
            return true;
        });
        if (!isAllowed || !isWhole || !open::looksLikeImage(bytes)) {
            return !isAllowed ? TooFast : !isWhole ? BadRequest : NoPicture;
        }
        m_requests.read(std::move(bytes));
        return Done;
    }

    bool countUpload() {
        const auto now = std::chrono::steady_clock::now();
        const std::scoped_lock lock{m_mutex};
        std::erase_if(m_uploads, [now](auto time) { return now - time > std::chrono::minutes{1}; });
        if (std::ssize(m_uploads) >= m_limits.uploadsAMinute) {
            return false;
        }
        m_uploads.push_back(now);
        return true;
    }

    static QByteArray shell() {
        QHash<QString, QString> texts{
            {u"pick"_s, tr("Send a screenshot")},
            {u"hint"_s, tr("Take a screenshot of the level, and choose it here. The moves appear "
                           "on this page.")},
            {u"accept"_s, tr("It is right: solve it")},
            {u"sending"_s, tr("Sending…")},
            {u"gone"_s,
             tr("The computer does not answer. If the link has ended, connect the phone again.")},
            {u"tooLarge"_s,
             tr("The picture is larger than the limit of %1 MiB.").arg(kMostUploadBytes >> 20)},
            {u"noPicture"_s, tr("That file is not a picture.")},
            {u"tooFast"_s, tr("Too many pictures in a short time. Wait a minute.")},
            {u"mostBytes"_s, QString::number(kMostUploadBytes)}};
        for (QString& text : texts) {
            text = text.toHtmlEscaped();
        }
        return picture::filledTemplate(u"link.html"_s, texts);
    }

    const Requests m_requests;
    const Limits m_limits;
    const std::string m_root = '/' + freshSecret() + '/';
    const std::string m_shell = shell().toStdString();
    QString m_url;

    std::mutex m_mutex;
    std::string m_state = R"({"version":0})";
    std::string m_page;
    int m_version = 0;
    int m_answered = 0;
    std::deque<std::chrono::steady_clock::time_point> m_uploads;

    GuardedServer m_server;
    std::atomic<bool> m_hasEnded = false;
    std::jthread m_thread;
};

} // namespace

std::unique_ptr<Link> Link::listenOn(const QString& address, Requests requests,
                                     const Limits& limits) {
    auto link = std::make_unique<HttpLink>(std::move(requests), limits);
    return link->listenOn(address) ? std::move(link) : nullptr;
}

} // namespace marblewise::phone
