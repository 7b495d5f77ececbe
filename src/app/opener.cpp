#include "app/opener.h"

#include "app/file_chooser.h"
#include "app/workspace.h"
#include "formats/moves_text.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace marblewise::app {
namespace {

/// A copied solution names its own puzzle before its moves.
const puzzle::Puzzle* puzzleQuotedIn(const std::string& text, const open::Opened& opened) {
    const formats::Entry& first = opened.entries.front();
    const bool quoted =
        !first.error && text.find(puzzle::notationOf(first.puzzle->opening)) != std::string::npos;
    return quoted ? &*first.puzzle : nullptr;
}

} // namespace

open::Opened Opener::Source::open(const std::stop_token& stop) const {
    if (!image.isNull()) {
        return open::fromImage(image, box, options, stop);
    }
    return path.isEmpty() ? open::fromBytes(bytes, options, stop)
                          : open::fromFile(path, options, stop);
}

Opener::Opener(Workspace& workspace) : m_workspace{workspace} {
    connect(&m_job, &Job::runningChanged, this, &Opener::busyChanged);
}

void Opener::openText(const QString& text) {
    // One character too many is enough for the reader to name its limit.
    read({.bytes = text.left(formats::kMaxTextBytes + 1).toStdString()});
}

void Opener::openFile(const QString& path) {
    read({.path = QFileInfo{path}.absoluteFilePath()});
}

void Opener::openUrl(const QUrl& url) {
    if (url.isLocalFile()) {
        openFile(url.toLocalFile());
    } else {
        m_workspace.notice()->show(
            Notice::Kind::Error,
            tr("Links cannot be opened. Copy the puzzle itself, and paste it."));
    }
}

void Opener::askForFile() {
    chooseFile({FileQuestion::Purpose::Open, tr("Open a puzzle or a saved game")}, *this,
               [this](const QString& path) { openFile(path); });
}

void Opener::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasUrls() && data->urls().constFirst().isLocalFile()) {
        openUrl(data->urls().constFirst());
    } else if (data != nullptr && data->hasImage() && (data->hasUrls() || !data->hasText())) {
        openImage(data->imageData().value<QImage>());
    } else {
        openText(data != nullptr ? data->text() : QString{});
    }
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
    const bool looksLikeFile =
        QFileInfo::exists(first) ||
        (!first.contains(u' ') && !QFileInfo{first}.suffix().isEmpty() && !first.contains(u':'));
    if (arguments.size() == 1 && looksLikeFile) {
        openFile(first);
    } else {
        openText(arguments.join(first.contains(u':') ? u'\n' : u' '));
    }
}

void Opener::read(Source source) {
    source.options.assumedRule = m_workspace.preferences()->rule();
    const puzzle::Game current = puzzle::gameOf(m_workspace.game()->history().position());
    m_job.start([this, source = std::move(source), current](const Job::Ticket& ticket) {
        const auto opened = std::make_shared<open::Opened>(source.open(ticket.stop()));
        const puzzle::Puzzle* quoted = puzzleQuotedIn(source.bytes, *opened);
        const auto moves =
            opened->savedGame
                ? std::nullopt
                : formats::readMoves(source.bytes,
                                     quoted ? puzzle::gameOf(quoted->opening) : current);
        return [this, source, opened, quoted, moves] {
            if (!moves) {
                m_source = source;
                receive(std::move(*opened));
                return;
            }
            if (quoted != nullptr &&
                quoted->opening != m_workspace.game()->history().puzzle().opening) {
                m_workspace.open(puzzle::History{*quoted});
            }
            replay(*moves);
        };
    });
}

void Opener::receive(open::Opened opened) {
    std::vector<formats::Entry>& entries = opened.entries;
    const auto usable = std::ranges::find_if(entries, [](const auto& each) { return !each.error; });
    if (usable != entries.end() && !m_source.path.isEmpty()) {
        m_workspace.saver()->remember(m_source.path);
    }
    if (opened.screenshot) {
        receiveScreenshot(entries[0], std::move(*opened.screenshot));
    } else if (opened.savedGame) {
        m_workspace.list()->close();
        m_workspace.open(std::move(*opened.savedGame)).setFile(m_source.path);
    } else if (entries.size() > 1 || entries[0].expected || entries[0].output) {
        const int first = usable == entries.end() ? 0 : static_cast<int>(usable - entries.begin());
        m_workspace.list()->show(std::move(entries));
        m_workspace.list()->choose(first);
    } else {
        if (entries[0].puzzle) {
            m_workspace.list()->close();
        }
        present(entries[0]);
    }
}

void Opener::receiveScreenshot(const formats::Entry& entry, open::Screenshot screenshot) {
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
        m_workspace.preferences()->tubesPerRow = screenshot.tubesPerRow;
        Q_EMIT m_workspace.preferences()->changed();
    } else {
        m_workspace.notice()->show(Notice::Kind::Error, words::describe(*entry.error));
    }
    if (mismatch) {
        m_workspace.notice()->add(words::describe(*mismatch));
    }
    m_workspace.screenshot()->show(std::move(screenshot));
}

void Opener::present(const formats::Entry& entry) {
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
    if (entry.orderAssumed || m_source.options.topFirst) {
        notice.add(m_source.options.topFirst ? tr("Each tube was read from the top down.")
                                             : QString{},
                   {{tr("Flip"), [this] { flip(); }}});
    }
}

void Opener::replay(const puzzle::Moves& moves) {
    Game& game = *m_workspace.game();
    if (!game.editor()->finish()) {
        return;
    }
    puzzle::History history{game.history().puzzle()};
    std::optional<Problem> refusal;
    for (auto move = moves.begin(); move != moves.end() && !refusal; ++move) {
        refusal = history.play(*move);
    }
    const int legal = history.cursor();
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

void Opener::flip() {
    Source flipped = m_source;
    flipped.options.topFirst = !flipped.options.topFirst;
    read(std::move(flipped));
}

} // namespace marblewise::app
