#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <stop_token>

class QThreadPool;

namespace marblewise::app {

/// Runs one piece of work at a time off the UI thread. Starting another makes the last one stale,
/// and whatever stale work sends back is dropped.
class Job : public QObject {
    Q_OBJECT
    struct Link;

public:
    /// Runs on the UI thread, and only while its request is current and the job is alive.
    using Reply = std::function<void()>;

    /// The work's only way to reach the UI thread.
    class Ticket {
    public:
        const std::stop_token& stop() const { return m_stop; }
        void send(const Reply& reply) const;

    private:
        friend Job;
        std::shared_ptr<Link> m_link;
        std::stop_token m_stop;
        quint64 m_request = 0;
    };

    /// Returns its last reply, by which time the job no longer counts as running.
    using Work = std::function<Reply(const Ticket&)>;

    enum class Queue {
        Own,     ///< A thread that never waits for other jobs.
        Awaited, ///< The player has asked for it. It never waits for background work.
        Background,
    };

    /// What one search in those two queues may use, so that all of them fit one budget.
    static constexpr std::size_t kBytesPerSearch = std::size_t{256} << 20;

    /// Takes the place of the last reply if the work, or a reply, throws. It is given the cause.
    using OnFailure = std::function<void(const QString&)>;

    Job(Queue queue, OnFailure onFailure);
    ~Job() override;

    /// Returns once all work in one of the two shared queues has ended, cancelled work included.
    static void awaitQueue(Queue queue);

    void start(Work work);
    /// Asks the work to wrap up. Its last reply still arrives.
    void stop() { m_stop.request_stop(); }
    /// Stops the work, and drops its replies.
    void cancel();
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged();

private:
    void setRunning(bool running);
    void deliver(quint64 request, const Reply& reply);

    OnFailure m_onFailure;
    std::shared_ptr<Link> m_link;
    std::unique_ptr<QThreadPool> m_ownPool;
    QThreadPool* m_pool;
    std::stop_source m_stop;
    quint64 m_request = 0;
    bool m_running = false;
};

} // namespace marblewise::app
