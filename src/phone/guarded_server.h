#pragma once

#include <httplib.h>

#include <atomic>
#include <chrono>

namespace marblewise::phone {

/// An HTTP server that takes one request from each connection, and bounds what a client can make
/// it hold. The library's own limits are for each read and each line, and its queue has none.
class GuardedServer : public httplib::Server {
public:
    struct Limits {
        int connections;
        std::chrono::milliseconds headTime; ///< For the request line and the headers.
        std::chrono::milliseconds bodyTime; ///< For the rest, and the reply.
        std::size_t bodyBytes;
    };

    explicit GuardedServer(const Limits& limits);

    /// From any thread, once listening. It also ends the connections that are open.
    void shutDown();

private:
    bool process_and_close_socket(socket_t socket) override;

    Limits m_limits;
    std::atomic<int> m_connections = 0;
    std::atomic<bool> m_isShutDown = false;
};

} // namespace marblewise::phone
