#include "phone/guarded_server.h"

namespace marblewise::phone {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostHeadBytes = 16 << 10;
/// One wait on a socket. Between two, the deadline and the shutdown are looked at.
constexpr time_t kWaitMicroseconds = 100'000;

/// Fails once its time or its bytes have run out.
class BoundedStream : public httplib::Stream {
public:
    BoundedStream(httplib::Stream& inner, const std::atomic<bool>& isShutDown)
        : m_inner{inner}, m_isShutDown{isShutDown} {}

    void allow(std::chrono::milliseconds time, std::size_t bytes) {
        m_deadline = Clock::now() + time;
        m_bytesLeft = bytes;
    }

    bool is_readable() const override { return m_inner.is_readable(); }
    bool is_writable() const override { return m_inner.is_writable(); }

    ssize_t read(char* bytes, size_t size) override {
        const ssize_t got = m_bytesLeft == 0 ? -1 : inTime([&] {
            return m_inner.read(bytes, std::min(size, m_bytesLeft));
        });
        m_bytesLeft -= std::max<ssize_t>(got, 0);
        return got;
    }

    ssize_t write(const char* bytes, size_t size) override {
        return inTime([&] { return m_inner.write(bytes, size); });
    }

    void get_remote_ip_and_port(std::string& ip, int& port) const override {
        m_inner.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string& ip, int& port) const override {
        m_inner.get_local_ip_and_port(ip, port);
    }
    socket_t socket() const override { return m_inner.socket(); }

private:
    /// The library reports a wait that ran out like an error, but an error comes at once.
    template <class Transfer>
    ssize_t inTime(Transfer transfer) {
        for (auto start = Clock::now(); start < m_deadline && !m_isShutDown; start = Clock::now()) {
            const ssize_t count = transfer();
            if (count >= 0 ||
                Clock::now() - start < std::chrono::microseconds{kWaitMicroseconds / 2}) {
                return count;
            }
        }
        return -1;
    }

    httplib::Stream& m_inner;
    const std::atomic<bool>& m_isShutDown;
    Clock::time_point m_deadline;
    std::size_t m_bytesLeft = 0;
};

} // namespace

GuardedServer::GuardedServer(const Limits& limits) : m_limits{limits} {
    // One thread is always free to turn connections away.
    new_task_queue = [threads = limits.connections + 1] {
        return new httplib::ThreadPool(threads);
    };
    // The library would let another program share the port.
    set_socket_options([](socket_t) {});
    set_write_timeout(0, kWaitMicroseconds);
}

void GuardedServer::shutDown() {
    m_isShutDown = true;
    stop();
}

bool GuardedServer::process_and_close_socket(socket_t socket) {
    const auto serve = [this](httplib::Stream& plain) {
        BoundedStream stream{plain, m_isShutDown};
        stream.allow(m_limits.headTime, kMostHeadBytes);
        bool isClosed = false;
        return process_request(stream, true, isClosed, [&](httplib::Request&) {
            stream.allow(m_limits.bodyTime, m_limits.bodyBytes);
        });
    };
    const bool isServed = ++m_connections <= m_limits.connections &&
                          httplib::detail::process_client_socket(socket, 0, kWaitMicroseconds, 0,
                                                                 kWaitMicroseconds, serve);
    --m_connections;
    httplib::detail::close_socket(socket);
    return isServed;
}

} // namespace marblewise::phone
