#pragma once

#include <QHash>
#include <QTcpServer>
#include <QUrlQuery>

#include <chrono>
#include <functional>
#include <optional>

namespace marblewise::phone {

enum class Status {
    Ok = 200,
    Done = 204,
    BadRequest = 400,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    NoPicture = 415,
    NoRanges = 416,
    TooFast = 429
};

struct Request {
    QByteArray method;
    QByteArray path;
    QUrlQuery query;
    QHash<QByteArray, QByteArray> headers; ///< By their names in lower case.
    std::uint64_t bodyBytes = 0;
    std::string body;
};

inline constexpr const char* kHtmlType = "text/html; charset=utf-8";

struct Response {
    Status status;
    QByteArray type;
    QByteArray body;
};

/// Takes one request from each connection, and bounds what a client can make it hold. What is no
/// HTTP is answered as not found. It works in the event loop of its thread.
class HttpServer : public QTcpServer {
public:
    struct Limits {
        int connections;
        std::chrono::milliseconds headTime; ///< For the request line and the headers.
        std::chrono::milliseconds bodyTime; ///< For the rest, and the reply.
    };
    struct Handlers {
        /// Asked before any of the body is read. It has to bound the body's size.
        std::function<std::optional<Status>(const Request&)> refusalOf;
        std::function<Response(Request)> answer;
    };

    HttpServer(const Limits& limits, Handlers handlers);

private:
    class Connection;

    Limits m_limits;
    Handlers m_handlers;
};

} // namespace marblewise::phone
