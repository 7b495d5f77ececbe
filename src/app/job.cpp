#include "app/job.h"

#include "base/failure.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <map>
#include <mutex>

namespace marblewise::app {
namespace {

/// Not Qt's global pool, which image conversion borrows and then waits for.
QThreadPool* sharedPool(Job::Queue queue) {
    static std::map<Job::Queue, QPointer<QThreadPool>> pools;
    QPointer<QThreadPool>& pool = pools[queue];
    if (!pool) {
        pool = new QThreadPool{QCoreApplication::instance()};
        pool->setMaxThreadCount(2);
        pool->setThreadPriority(queue == Job::Queue::Background ? QThread::LowPriority
                                                                : QThread::NormalPriority);
    }
    return pool;
}

} // namespace

void Job::awaitQueue(Queue queue) {
    sharedPool(queue)->waitForDone();
}

/// Outlives the job for as long as its work runs.
struct Job::Link {
    std::mutex mutex;
    Job* job = nullptr;
};

void Job::Ticket::send(const Reply& reply) const {
    const std::scoped_lock lock{m_link->mutex};
    if (m_link->job != nullptr) {
        QMetaObject::invokeMethod(
            m_link->job,
            [job = m_link->job, request = m_request, reply] { job->deliver(request, reply); },
            Qt::QueuedConnection);
    }
}

Job::Job(Queue queue, OnFailure onFailure)
    : m_onFailure{std::move(onFailure)}, m_link{std::make_shared<Link>()} {
    m_link->job = this;
    if (queue == Queue::Own) {
        m_ownPool = std::make_unique<QThreadPool>();
        m_ownPool->setMaxThreadCount(1);
    }
    m_pool = m_ownPool ? m_ownPool.get() : sharedPool(queue);
}

void Job::deliver(quint64 request, const Reply& reply) {
    if (const auto failure = request == m_request ? failureOf(reply) : std::nullopt) {
        cancel();
        m_onFailure(words::describe(*failure));
        Q_EMIT runningChanged();
    }
}

Job::~Job() {
    m_stop.request_stop();
    const std::scoped_lock lock{m_link->mutex};
    m_link->job = nullptr;
}

void Job::start(Work work) {
    m_stop.request_stop();
    m_stop = {};
    Ticket ticket;
    ticket.m_link = m_link;
    ticket.m_stop = m_stop.get_token();
    ticket.m_request = ++m_request;
    m_pool->start([this, ticket, work = std::move(work)] {
        Reply last;
        if (const auto failure = failureOf([&] { last = work(ticket); })) {
            last = [this, failure] { m_onFailure(words::describe(*failure)); };
        }
        ticket.send([this, last] {
            // The reply may start the next piece of work, so it is announced only afterwards.
            m_running = false;
            if (last) {
                last();
            }
            Q_EMIT runningChanged();
        });
    });
    setRunning(true);
}

void Job::cancel() {
    stop();
    ++m_request;
    setRunning(false);
}

void Job::setRunning(bool running) {
    if (std::exchange(m_running, running) != running) {
        Q_EMIT runningChanged();
    }
}

} // namespace marblewise::app
