#pragma once

#include "base/colour.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

#include <chrono>
#include <functional>
#include <memory>

namespace marblewise::phone {

inline constexpr std::size_t kMostUploadBytes = std::size_t{20} << 20;

/// What the phone asks for. Each is called on a thread of the server.
struct Requests {
    std::function<void(std::string picture)> read;
    std::function<void()> accept;
    std::function<void(Colour)> learn;
};

struct Limits {
    int connections = 8;
    int uploadsAMinute = 12;
    std::chrono::milliseconds headTime{5'000};
    std::chrono::milliseconds bodyTime{30'000};
};

/// Serves the phone's page under a secret address for as long as it lives: see docs/phone.md.
class Link {
public:
    /// Null if the address cannot be listened on.
    static std::unique_ptr<Link> listenOn(const QString& address, Requests requests,
                                          const Limits& limits = {});
    virtual ~Link() = default;

    virtual QString url() const = 0;
    /// `state` is in the terms of resources/phone/link.html. The page may be empty.
    virtual void publish(QJsonObject state, const QByteArray& page) = 0;
};

} // namespace marblewise::phone
