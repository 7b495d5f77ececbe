#include "app/files/opener.h"

#include "app/files/file_chooser.h"
#include "paste/moves_text.h"
#include "storage/file_names.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace marblewise::app {
namespace {

/// A copied solution names its own puzzle before its moves.
std::optional<puzzle::Puzzle> puzzleQuotedIn(const std::string& text, const open::Opened& opened) {
    const paste::Entry first = opened.entries.front();
    const bool quoted =
        !first.error && text.find(puzzle::notationOf(first.puzzle->opening)) != std::string::npos;
    return quoted ? first.puzzle : std::nullopt;
}

} // namespace

Opener::Opener(Games& games, Notice& notice, const Preferences& preferences, PuzzleList& list,
               ScreenshotReview& screenshot, ReadingDoubt& doubt)
    : m_games{games}, m_notice{notice}, m_preferences{preferences}, m_list{list},
      m_screenshot{screenshot}, m_doubt{doubt} {
    connect(&list, &PuzzleList::chosen, this, &Opener::present);
    connect(&screenshot, &ScreenshotReview::readingWanted, this,
            [this](const open::Source& source) { read(source); });
    connect(&m_job, &Job::runningChanged, this, &Opener::busyChanged);
}

bool Opener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent*>(event)->file());
    }
    return event->type() == QEvent::FileOpen;
}

void Opener::openText(const QString& text) {
    read(open::sourceOfText(text));
}

void Opener::openFile(const QString& path) {
    read({.path = storage::absolutePath(path)});
}

void Opener::openData(const QMimeData* data) {
    if (auto source = data != nullptr ? open::sourceIn(*data) : open::Source{}) {
        read(std::move(*source));
    } else {
        m_notice.show(Notice::Kind::Error, words::describe(source.error()));
    }
}

void Opener::askForFile() {
    chooseFile({FileQuestion::Purpose::Open, tr("Open a puzzle or a saved game")}, *this,
               [this](const QString& path) { openFile(path); });
}

void Opener::paste() {
    openData(QGuiApplication::clipboard()->mimeData());
}

bool Opener::clipboardHoldsOnlyBalls() {
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar each) {
        return colourFrom(each.toLatin1()).has_value();
    });
}

void Opener::openArguments(const QStringList& arguments) {
    const QString& first = arguments.constFirst();
    const QString linked = open::pathOf(QUrl{first});
    const bool looksLikeFile =
        !linked.isEmpty() || storage::exists(first) ||
        (!first.contains(u' ') && !QFileInfo{first}.suffix().isEmpty() && !first.contains(u':'));
    if (arguments.size() == 1 && looksLikeFile) {
        openFile(linked.isEmpty() ? first : linked);
    } else {
        openText(arguments.join(first.contains(u':') ? u'\n' : u' '));
    }
}

void Opener::read(open::Source source, bool topFirst) {
    const paste::ReadOptions options{.assumedRule = m_preferences.rule(), .topFirst = topFirst};
    const puzzle::Game current = m_games.shown().kind();
    m_job.start([=, this, source = std::move(source)](const Job::Ticket& ticket) {
        const auto opened =
            std::make_shared<open::Opened>(open::from(source, options, ticket.stop()));
        opened->entries = PuzzleList::distinct(std::move(opened->entries));
        const auto quoted = puzzleQuotedIn(source.bytes, *opened);
        const auto moves =
            opened->savedGame || opened->screenshot
                ? std::nullopt
                : paste::readMoves(source.bytes,
                                   quoted ? puzzle::gameOf(quoted->opening) : current);
        return [this, source, topFirst, opened, quoted, moves] {
            if (!moves) {
                m_source = source;
                m_topFirst = topFirst;
                receive(std::move(*opened));
                return;
            }
            if (quoted && quoted->opening != m_games.shown().history().puzzle().opening) {
                m_games.open(puzzle::History{*quoted});
            }
            replay(*moves);
        };
    });
}

void Opener::receive(open::Opened opened) {
    paste::Entries& entries = opened.entries;
    const auto all = entries.all();
    const auto usable = std::ranges::find_if(all, [](const auto& each) { return !each.error; });
    if (usable != all.end() && !m_source.path.isEmpty()) {
        Q_EMIT fileOpened(m_source.path);
    }
    if (opened.screenshot) {
        m_list.close();
        m_games.show(puzzle::Game::Sort);
        m_screenshot.receive(entries[0], std::move(*opened.screenshot));
        m_doubt.follow(entries[0]);
    } else if (opened.savedGame) {
        m_list.close();
        m_games.open(std::move(*opened.savedGame)).setFile(m_source.path);
    } else if (entries.size() > 1 || entries[0].expected || entries[0].output) {
        const int first = usable == all.end() ? 0 : static_cast<int>(usable - all.begin());
        m_list.show(std::move(entries));
        m_list.choose(first);
    } else {
        if (entries[0].puzzle) {
            m_list.close();
        }
        present(entries[0]);
    }
}

void Opener::present(const paste::Entry& entry) {
    if (!entry.puzzle) {
        m_notice.show(Notice::Kind::Error, words::describe(*entry.error));
        return;
    }
    if (entry.error) {
        m_games.show(puzzle::gameOf(entry.puzzle->opening)).mend(*entry.puzzle);
    } else {
        m_games.open(puzzle::History{*entry.puzzle});
    }
    m_doubt.follow(entry);
    for (const Problem& note : entry.notes) {
        m_notice.add(words::describe(note, entry.puzzle->looks));
    }
    if (entry.orderAssumed || m_topFirst) {
        m_notice.add(m_topFirst ? tr("Each tube was read from the top down.") : QString{},
                     {{tr("Flip"), [this] { read(m_source, !m_topFirst); }}});
    }
}

void Opener::replay(const puzzle::Moves& moves) {
    Game& game = m_games.shown();
    if (!game.editor()->finish()) {
        return;
    }
    // The game's own moves may carry less than the rule says, as they left hidden balls behind.
    const auto known = std::ranges::mismatch(moves, game.history().line()).in1 - moves.begin();
    const puzzle::Replay rest = puzzle::replayByTheRule(
        game.history().positionAfter(static_cast<int>(known)), std::span{moves}.subspan(known));
    const int legal = static_cast<int>(known) + rest.legalMoves;
    const bool wins = puzzle::isWon(rest.reached);
    game.load(puzzle::History{game.history().puzzle(), {moves.begin(), moves.begin() + legal}});
    game.timeline()->startPlayback();
    if (rest.refusal) {
        m_notice.show(Notice::Kind::Error,
                      tr("Move %1, %2, is illegal: %3")
                          .arg(QString::number(legal + 1),
                               QString::fromStdString(puzzle::notationOf(moves[legal])),
                               words::describe(*rest.refusal, game.history().puzzle().looks)));
    } else {
        game.offerUndo((wins ? tr("Replaying %1. They win.") : tr("Replaying %1. They do not win."))
                           .arg(words::moveCount(legal)));
    }
}

} // namespace marblewise::app
