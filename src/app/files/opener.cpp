#include "app/files/opener.h"

#include "app/files/file_chooser.h"
#include "paste/moves_text.h"
#include "storage/earlier_releases.h"
#include "storage/file_names.h"
#include "words/problems.h"
#include "words/readings.h"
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

puzzle::Context contextOf(const paste::Entry& entry) {
    return {.doubts = {entry.doubts, entry.doubtLine, entry.doubtSource}};
}

} // namespace

Opener::Opener(Games& games, Notice& notice, const Preferences& preferences, PuzzleList& list,
               ScreenshotReview& screenshot)
    : m_games{games}, m_notice{notice}, m_preferences{preferences}, m_list{list},
      m_screenshot{screenshot} {
    connect(&list, &PuzzleList::chosen, this, &Opener::present);
    connect(&screenshot, &ScreenshotReview::readingWanted, this,
            [this](const open::Source& source) { read(source); });
    connect(&m_job, &Job::runningChanged, this, &Opener::busyChanged);
    connect(&m_text, &TextReview::changed, this, &Opener::busyChanged);
    connect(&m_text, &TextReview::accepted, this, &Opener::takeReviewed);
    for (const Game* game : games.all()) {
        connect(game, &Game::loaded, &m_text, &TextReview::close);
    }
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

void Opener::openUpload(std::string bytes, const std::function<void(const Intake&)>& done) {
    read({.bytes = std::move(bytes)}, done);
}

void Opener::read(open::Source source, const std::function<void(const Intake&)>& done) {
    const paste::ReadOptions options = this->options();
    const puzzle::Game current = m_games.shown().kind();
    m_job.start([=, this, source = std::move(source)](const Job::Ticket& ticket) {
        const auto opened =
            std::make_shared<open::Opened>(open::from(source, options, ticket.stop()));
        opened->entries = PuzzleList::distinct(std::move(opened->entries));
        const auto quoted = puzzleQuotedIn(source.bytes, *opened);
        const auto moves =
            opened->savedGame || opened->screenshot || done
                ? std::nullopt
                : paste::readMoves(source.bytes,
                                   quoted ? puzzle::gameOf(quoted->opening) : current);
        return [this, path = source.path, opened, quoted, moves, done] {
            if (!moves) {
                m_path = path;
                const Intake intake = receive(std::move(*opened), done != nullptr);
                if (done) {
                    done(intake);
                }
                return;
            }
            m_text.close();
            if (quoted && quoted->opening != m_games.shown().history().puzzle().opening) {
                m_games.open(puzzle::History{*quoted});
            }
            replay(*moves);
        };
    });
}

Intake Opener::receive(open::Opened opened, bool isUpload) {
    paste::Entries& entries = opened.entries;
    const auto all = entries.all();
    const auto usable = std::ranges::find_if(all, [](const auto& each) { return !each.error; });
    const int first = usable == all.end() ? 0 : static_cast<int>(usable - all.begin());
    const paste::Entry entry = entries[first];
    if (!entry.error && !m_path.isEmpty()) {
        Q_EMIT fileOpened(m_path);
    }
    if (opened.screenshot) {
        m_text.close();
        return receivePicture(entry, std::move(*opened.screenshot), isUpload);
    }
    if (opened.savedGame) {
        if (opened.lacksContext) {
            opened.savedGame->context = storage::earlierContextOf(entry.puzzle->opening, false);
        }
        m_list.close();
        m_games.open(std::move(*opened.savedGame)).setFile(m_path);
        return {Intake::Kind::Opened, entry};
    }
    const bool asks = !isUpload && TextReview::isNeededFor(opened.text, entries);
    if (asks || entry.puzzle) {
        m_text.hold(std::move(opened.text), entries, options());
    }
    if (asks) {
        m_games.shown().timeline()->takeOver();
        m_notice.dismiss();
        m_text.open();
        return {Intake::Kind::Asked, entry};
    }
    show(std::move(entries), first);
    return {entry.puzzle ? Intake::Kind::Opened : Intake::Kind::Refused, entry};
}

void Opener::show(paste::Entries entries, int first) {
    const paste::Entry entry = entries[first];
    if (entries.size() > 1 || entry.expected || entry.output) {
        m_list.show(std::move(entries));
        m_list.choose(first);
        return;
    }
    if (entry.puzzle) {
        m_list.close();
    }
    present(entry);
}

void Opener::takeReviewed(const paste::Entries& entries, int shown, TextReview::Next next) {
    show(entries, shown);
    if (next == TextReview::Next::Edit) {
        m_games.shown().editor()->begin();
    } else if (next == TextReview::Next::Solve && !entries[shown].error) {
        m_games.shown().solve();
    }
}

Intake Opener::receivePicture(const paste::Entry& entry, open::Screenshot screenshot,
                              bool isUpload) {
    if (!screenshot.rows.empty() && m_screenshot.rows()->isEmpty()) {
        return {Intake::Kind::Refused, entry}; // The picture was closed while its rows were read.
    }
    if (!entry.puzzle) {
        // At the computer, the player can still mark the tubes on it.
        if (!isUpload) {
            m_games.show(puzzle::Game::Sort);
            m_screenshot.showAlone(std::move(screenshot));
        }
        present(entry);
        return {Intake::Kind::Refused, entry};
    }
    m_list.close();
    auto& game = static_cast<SortGame&>(m_games.show(puzzle::Game::Sort));
    if (isUpload) {
        // Nobody may be there to take an offer, so an edit goes where Undo finds it.
        if (game.editor()->workAtStake() && !m_screenshot.isUntouched()) {
            game.load(game.level());
        }
        game.editor()->cancel();
    }
    puzzle::Context context = contextOf(entry);
    context.rows = open::rowsIn(screenshot.reading);
    context.isOnPhone = true;
    const bool isKnown = game.recognise(*entry.puzzle, context);
    if (game.mayContinue()) {
        context.doubts.reasons.push_back({Problem::Code::MayBeLevelInHand});
    }
    isKnown ? m_screenshot.close()
            : m_screenshot.showBeside(*entry.puzzle, context, std::move(screenshot));
    for (const Problem& remark : isKnown ? entry.doubts : entry.notes) {
        m_notice.add(words::describe(remark, entry.puzzle->looks));
    }
    return {isKnown ? Intake::Kind::Recognised : Intake::Kind::Opened, entry};
}

void Opener::present(const paste::Entry& entry) {
    if (!entry.puzzle) {
        m_notice.show(Notice::Kind::Error, words::describe(*entry.error));
    } else if (entry.error) {
        m_games.show(puzzle::gameOf(entry.puzzle->opening)).mend(*entry.puzzle, contextOf(entry));
    } else {
        m_games.open({puzzle::History{*entry.puzzle}, contextOf(entry)});
    }
    for (const Problem& note : entry.notes) {
        m_notice.add(words::describe(note));
    }
    const bool isInList = m_list.rowCount() > 1;
    if (entry.assumed.any() || (isInList && (entry.error || !entry.doubts.empty()))) {
        m_notice.add(m_notice.text().isEmpty() ? tr("Read from a text.") : QString{},
                     {{tr("Show the text"), [this] { m_text.open(); }}});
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
    puzzle::Context context = game.context();
    context.isOnPhone = context.isInPlay = false;
    context.isHelped = true;
    puzzle::History history = game.history();
    history.addOwn({moves.begin(), moves.begin() + legal});
    game.load({std::move(history), context});
    game.timeline()->startPlayback();
    const auto* level = std::get_if<sort::Position>(&game.history().puzzle().opening);
    const auto other =
        level != nullptr && !wins ? puzzle::readingThatWins(*level, {}, {}, moves) : std::nullopt;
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
    if (other) {
        m_notice.add(words::winningUnder(*other, {level->rule}));
    }
}

} // namespace marblewise::app
