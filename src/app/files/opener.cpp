#include "app/files/opener.h"

#include "app/files/file_chooser.h"
#include "app/workspace.h"
#include "paste/moves_text.h"
#include "storage/file_names.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QClipboard>
#include <QFileInfo>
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

Opener::Opener(Workspace& workspace)
    : m_workspace{workspace}, m_job{Job::Queue::Own, workspace.notice()->showingErrors()} {
    connect(&m_job, &Job::runningChanged, this, &Opener::busyChanged);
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
        m_workspace.notice()->show(Notice::Kind::Error, words::describe(source.error()));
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

void Opener::openImage(const QImage& image, std::optional<QRect> box) {
    read({.image = image, .box = box});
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
    const paste::ReadOptions options{.assumedRule = m_workspace.preferences()->rule(),
                                     .topFirst = topFirst};
    const puzzle::Game current = puzzle::gameOf(m_workspace.game()->history().position());
    m_job.start([=, this, source = std::move(source)](const Job::Ticket& ticket) {
        const auto opened =
            std::make_shared<open::Opened>(open::from(source, options, ticket.stop()));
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
            if (quoted && quoted->opening != m_workspace.game()->history().puzzle().opening) {
                m_workspace.open(puzzle::History{*quoted});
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
        m_workspace.saver()->remember(m_source.path);
    }
    if (opened.screenshot) {
        receiveScreenshot(entries[0], std::move(*opened.screenshot));
    } else if (opened.savedGame) {
        m_workspace.list()->close();
        m_workspace.open(std::move(*opened.savedGame)).setFile(m_source.path);
    } else if (entries.size() > 1 || entries[0].expected || entries[0].output) {
        const int first = usable == all.end() ? 0 : static_cast<int>(usable - all.begin());
        m_workspace.list()->show(std::move(entries));
        m_workspace.list()->choose(first);
    } else {
        if (entries[0].puzzle) {
            m_workspace.list()->close();
        }
        present(entries[0]);
    }
}

void Opener::receiveScreenshot(const paste::Entry& entry, open::Screenshot screenshot) {
    m_workspace.list()->close();
    SortGame& game = *m_workspace.sort();
    m_workspace.setGame(&game);
    std::optional<Problem> mismatch;
    if (!entry.error && game.awaitsColours()) {
        mismatch = game.learnFrom(*entry.puzzle);
        if (!mismatch) {
            return;
        }
    }
    if (entry.puzzle) {
        game.mend(*entry.puzzle);
        m_workspace.preferences()->setTubesPerRow(screenshot.tubesPerRow);
    } else {
        m_workspace.notice()->show(Notice::Kind::Error, words::describe(*entry.error));
    }
    if (mismatch) {
        m_workspace.notice()->add(words::describe(*mismatch));
    }
    m_workspace.screenshot()->show(std::move(screenshot));
}

void Opener::present(const paste::Entry& entry) {
    Notice& notice = *m_workspace.notice();
    if (!entry.puzzle) {
        notice.show(Notice::Kind::Error, words::describe(*entry.error));
        return;
    }
    if (entry.error) {
        m_workspace.switchTo(puzzle::gameOf(entry.puzzle->opening)).mend(*entry.puzzle);
    } else {
        m_workspace.open(puzzle::History{*entry.puzzle});
    }
    for (const Problem& note : entry.notes) {
        notice.add(words::describe(note, entry.puzzle->looks));
    }
    if (entry.orderAssumed || m_topFirst) {
        notice.add(m_topFirst ? tr("Each tube was read from the top down.") : QString{},
                   {{tr("Flip"), [this] { read(m_source, !m_topFirst); }}});
    }
}

void Opener::replay(const puzzle::Moves& moves) {
    Game& game = *m_workspace.game();
    if (!game.editor()->finish()) {
        return;
    }
    // The game's own moves may carry less than the rule says, as they left hidden balls behind.
    const auto known = std::ranges::mismatch(moves, game.history().line()).in1 - moves.begin();
    const puzzle::Replay rest = puzzle::replayByTheRule(
        game.history().positionAfter(static_cast<int>(known)), std::span{moves}.subspan(known));
    const int legal = static_cast<int>(known) + rest.legalMoves;
    const std::optional<Problem>& refusal = rest.refusal;
    puzzle::History history{game.history().puzzle()};
    for (const puzzle::Move& move : std::span{moves}.first(legal)) {
        history.play(move);
    }
    const bool wins = puzzle::isWon(history.position());
    history.seek(0);
    game.load(std::move(history));
    game.timeline()->startPlayback();
    if (refusal) {
        m_workspace.notice()->show(
            Notice::Kind::Error,
            tr("Move %1, %2, is illegal: %3")
                .arg(QString::number(legal + 1),
                     QString::fromStdString(puzzle::notationOf(moves[legal])),
                     words::describe(*refusal, game.history().puzzle().looks)));
    } else {
        game.offerUndo((wins ? tr("Replaying %1. They win.") : tr("Replaying %1. They do not win."))
                           .arg(words::moveCount(legal)));
    }
}

} // namespace marblewise::app
