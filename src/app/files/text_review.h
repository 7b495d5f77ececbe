#pragma once

#include "app/files/text_lines.h"
#include "app/job.h"
#include "app/notice.h"
#include "paste/reader.h"

namespace marblewise::app {

/// A text that leaves something open, or was doubted or refused, before any of it reaches a game.
class TextReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The opener has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(marblewise::app::TextLines* lines READ lines CONSTANT)
    /// The rest is about one puzzle, which stands for the text.
    Q_PROPERTY(int firstRow READ firstRow NOTIFY changed)
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(QString reasons READ reasons NOTIFY changed)
    Q_PROPERTY(QString remarks READ remarks NOTIFY changed)
    Q_PROPERTY(bool drawn READ isDrawn NOTIFY changed)
    Q_PROPERTY(bool asksRule READ asksRule NOTIFY changed)
    Q_PROPERTY(bool asksOrder READ asksOrder NOTIFY changed)
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY changed)
    Q_PROPERTY(bool topFirst READ isTopFirst WRITE setTopFirst NOTIFY changed)
    Q_PROPERTY(int addedTubes READ addedTubes WRITE setAddedTubes NOTIFY changed)
    Q_PROPERTY(bool mayBeLevel READ mayBeLevel NOTIFY changed)

public:
    enum class State { Refused, Miscounted, Doubted, Sure };
    Q_ENUM(State)
    /// What becomes of the puzzle once it is open.
    enum class Next { Analyse, Solve, Edit };
    Q_ENUM(Next)

    explicit TextReview(Notice& notice);

    /// Whether the player has something to say about the text before it opens.
    static bool isNeededFor(const std::string& text, const paste::Entries& entries);

    /// Keeps the text, for open().
    void hold(std::string text, paste::Entries entries, const paste::ReadOptions& options);
    void open();
    Q_INVOKABLE void close();
    /// Waits for a reading that is under way.
    Q_INVOKABLE void accept(marblewise::app::TextReview::Next next);

    bool isActive() const { return m_isActive; }
    bool isBusy() const { return m_job.isRunning(); }
    TextLines* lines() { return &m_lines; }
    int firstRow() const { return m_firstRow; }
    State state() const;
    QString reasons() const;
    QString remarks() const;
    bool isDrawn() const { return drawing(false).has_value(); }
    /// The puzzle in that order, if it can be drawn.
    std::optional<puzzle::Puzzle> drawing(bool topFirst) const;
    bool asksRule() const { return m_asksRule; }
    bool asksOrder() const { return m_shown.assumed.order; }
    int rule() const { return static_cast<int>(reading().rule); }
    void setRule(int rule);
    bool isTopFirst() const { return reading().order == puzzle::Order::TopFirst; }
    void setTopFirst(bool topFirst);
    int addedTubes() const { return m_options.addedTubes; }
    void setAddedTubes(int count);
    bool mayBeLevel() const { return m_shown.order || state() != State::Sure || addedTubes() > 0; }

Q_SIGNALS:
    void changed();
    void opened();
    /// With the player's answers. `shown` is the place of the puzzle that they saw.
    void accepted(const marblewise::paste::Entries& entries, int shown,
                  marblewise::app::TextReview::Next next);

private:
    puzzle::Reading reading() const;
    void readAgain();
    void receive(paste::Entries entries);

    TextLines m_lines;
    paste::ReadOptions m_options;
    paste::Entries m_entries;
    paste::Entry m_shown;
    int m_place = 0;
    int m_firstRow = 0;
    bool m_asksRule = false;
    std::optional<sort::Rule> m_rule;
    std::optional<puzzle::Order> m_order;
    std::optional<Next> m_waiting;
    bool m_isActive = false;
    Job m_job;
};

} // namespace marblewise::app
