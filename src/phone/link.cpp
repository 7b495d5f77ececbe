#include "phone/link.h"

#include "open/images.h"
#include "picture/page/page.h"

#include <QRandomGenerator>

namespace marblewise::phone {
namespace {

using namespace Qt::StringLiterals;

QByteArray freshSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray{reinterpret_cast<const char*>(bits.data()), sizeof bits}.toHex();
}

} // namespace

std::unique_ptr<Link> Link::listenOn(const QString& address, Requests requests,
                                     const Limits& limits) {
    auto link = std::make_unique<Link>(std::move(requests), limits);
    // A null address would mean every network.
    const QHostAddress host{address};
    return !host.isNull() &&
                   (link->m_server.listen(host, kUsualPort) || link->m_server.listen(host))
               ? std::move(link)
               : nullptr;
}

Link::Link(Requests requests, const Limits& limits)
    : m_requests{std::move(requests)}, m_uploadsAMinute{limits.uploadsAMinute},
      m_root{'/' + freshSecret() + '/'},
      m_server{{limits.connections, limits.headTime, limits.bodyTime},
               {[this](const Request& request) { return refusalOf(request); },
                [this](Request request) { return respondTo(std::move(request)); }}} {}

QString Link::url() const {
    return u"http://%1:%2%3"_s.arg(m_server.serverAddress().toString(),
                                   QString::number(m_server.serverPort()),
                                   QString::fromLatin1(m_root));
}

// Compares in constant time, so that timing gives nothing of the secret away.
bool Link::knowsSecret(const Request& request) const {
    unsigned difference = request.path.size() < m_root.size() ? 1 : 0;
    for (qsizetype at = 0; at < std::min(m_root.size(), request.path.size()); ++at) {
        difference |= static_cast<unsigned char>(request.path[at] ^ m_root[at]);
    }
    return difference == 0;
}

std::optional<Status> Link::refusalOf(const Request& request) const {
    if (!knowsSecret(request)) {
        return Status::NotFound;
    }
    if (request.headers.contains("range")) {
        return Status::NoRanges;
    }
    if (request.headers.contains("content-encoding") ||
        request.headers.contains("transfer-encoding")) {
        return Status::BadRequest;
    }
    return request.bodyBytes > kMostUploadBytes ? std::optional{Status::TooLarge} : std::nullopt;
}

Response Link::respondTo(Request request) {
    const QByteArray route = request.method + ' ' + request.path.sliced(m_root.size());
    if (route == "GET ") {
        return {Status::Ok, kHtmlType, shell()};
    }
    if (route == "POST screenshot") {
        return {takeUpload(std::move(request.body))};
    }
    return m_requests.answer(route, request.query);
}

// An upload over the limit is refused only now: a browser shows no reply until it has sent all.
Status Link::takeUpload(std::string bytes) {
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_uploads, [now](auto time) { return now - time > std::chrono::minutes{1}; });
    if (std::ssize(m_uploads) >= m_uploadsAMinute) {
        return Status::TooFast;
    }
    m_uploads.push_back(now);
    if (!open::looksLikeImage(bytes)) {
        return Status::NoPicture;
    }
    m_requests.read(std::move(bytes));
    return Status::Done;
}

QByteArray Link::shell() {
    QHash<QString, QString> parts{
        {u"send"_s, tr("Send a screenshot")},
        {u"hint"_s, tr("Take a screenshot of the level, and choose it here. The moves appear "
                       "on this page.")},
        {u"picture"_s, tr("Your screenshot")},
        {u"compare"_s, tr("Compare")},
        {u"more"_s, tr("More")},
        {u"back"_s, tr("Back")},
        {u"next"_s, tr("Next")}};
    const QJsonObject texts{
        {u"send"_s, parts[u"send"_s]},
        {u"sendBriefly"_s, tr("Screenshot")},
        {u"change"_s, tr("Change an answer")},
        {u"cancel"_s, tr("Cancel")},
        {u"chooseBall"_s, tr("Tap the ball that is wrong")},
        {u"save"_s, tr("Save the moves")},
        {u"sending"_s, tr("Sending…")},
        {u"notSent"_s, tr("The picture could not be sent. Choose it again.")},
        {u"gone"_s,
         tr("The computer does not answer. If the link has ended, connect the phone again.")},
        {u"refused413"_s,
         tr("The picture is larger than the limit of %1 MiB.").arg(kMostUploadBytes >> 20)},
        {u"refused415"_s, tr("That file is not a picture.")},
        {u"refused429"_s, tr("Too many pictures in a short time. Wait a minute.")},
        {u"mostBytes"_s, static_cast<int>(kMostUploadBytes)}};
    for (QString& text : parts) {
        text = text.toHtmlEscaped();
    }
    parts[u"texts"_s] = picture::scriptDataOf(texts);
    return picture::filledTemplate(u"link.html"_s, parts);
}

} // namespace marblewise::phone
