#pragma once

#include "puzzle/puzzle.h"

#include <QString>

#include <chrono>
#include <map>
#include <mutex>

namespace marblewise::cli {

/// What the running searches know so far, by the number of their puzzle. Thread-safe.
class Progress {
public:
    void update(std::int64_t number, const puzzle::Outcome& soFar);
    void finish(std::int64_t number);

    /// For work that is no search of our solver. It is shown with its time, until it is empty.
    void describe(const QString& activity);

    /// About the search that holds up the output. Empty until it has run for a noticeable time.
    QString line() const;

private:
    struct Search {
        std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
        std::optional<int> best;
        int lowerBound = 0;
    };

    mutable std::mutex m_mutex;
    std::map<std::int64_t, Search> m_searches;
    QString m_activity;
    std::chrono::steady_clock::time_point m_activityStart;
};

} // namespace marblewise::cli
