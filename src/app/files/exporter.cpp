#include "app/files/exporter.h"

#include "app/files/file_chooser.h"
#include "base/mapped.h"
#include "picture/study/lesson.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;
using picture::ExportContent;
using picture::Kind;

/// The list for a phone is a format of its page.
constexpr std::array kKinds{Kind::Sheet,    Kind::Slides, Kind::Animation,
                            Kind::Position, Kind::Page,   Kind::SideBySide};

ExportContent positionOf(const puzzle::History& history) {
    return {.puzzle = history.puzzle(),
            .outcome = {.moves = history.line()},
            .ownMoves = true,
            .shownMoves = history.cursor()};
}

} // namespace

ExportContent contentOf(const puzzle::History& history, const puzzle::Finding& finding) {
    ExportContent found{history.puzzle(), finding.here, false, finding.from};
    found.outcome.moves.insert(found.outcome.moves.begin(), history.line().begin(),
                               history.line().begin() + finding.from);
    return found;
}

Exporter::Exporter(Notice& notice, Preferences& preferences)
    : m_notice{notice}, m_preferences{preferences} {
    connect(&m_writing, &Job::runningChanged, this, &Exporter::changed);
    connect(&preferences, &Preferences::exportOptionsChanged, this, &Exporter::refresh);
}

void Exporter::begin(Game* game) {
    prepare(*game);
    // A player is not shown the solution unasked.
    if (game->task() == Game::Task::Play) {
        m_line = game->history().ownIndex();
        if (options().kind == Kind::SideBySide) {
            m_preferences.setExportKind(Kind::Sheet);
        }
    }
    refresh();
}

void Exporter::beginSideBySide(Game* game) {
    prepare(*game);
    const puzzle::History& history = game->history();
    m_line = history.ownIndex();
    setStep(0);
}

void Exporter::prepare(Game& game) {
    game.timeline()->takeOver();
    const puzzle::History& history = game.history();
    m_position = positionOf(history);
    m_game = &game;
    m_active = true;
    m_preview = {};
    m_slide = m_step = std::nullopt;
    m_solving.cancel();
    m_subjects.clear();
    for (int index = 0; index < history.lineCount(); ++index) {
        const puzzle::Line& line = history.lines()[index];
        Subject& subject = m_subjects.emplace_back(Subject{nameOfLine(history, index), line});
        if (line.isOwn()) {
            subject.content = {history.puzzle(), {.moves = line.moves}, true};
        }
    }
    if (const auto& finding = game.solver()->finding();
        finding && history.solvedFrom() == finding->from && !finding->here.moves.empty()) {
        m_subjects[history.shownIndex()].content = contentOf(history, *finding);
    }
    const auto fromOf = [](const Subject& each) { return each.line.solvedFrom; };
    m_shortest = static_cast<int>(std::ranges::find(m_subjects, std::optional{0}, fromOf) -
                                  m_subjects.begin());
    if (m_shortest == std::ssize(m_subjects)) {
        m_subjects.push_back({LineList::tr("Solution"), {.solvedFrom = 0}});
    }
    m_line = history.solvedFrom() ? history.shownIndex() : m_shortest;
}

void Exporter::solve(int index) {
    if (std::exchange(m_solved, index) == index && m_solving.isRunning()) {
        return;
    }
    const search::Limits limits{m_preferences.searchTime(), Job::kBytesPerSearch};
    m_solving.start([this, index, limits, asked = m_position.puzzle,
                     line = m_subjects[index].line](const Job::Ticket& ticket) {
        const puzzle::History history{asked, line.moves};
        const int from = *line.solvedFrom;
        puzzle::Outcome found = puzzle::solve(history.positionAfter(from), limits, ticket.stop());
        if (puzzle::isWon(history.positionAfter(history.length())) && found.hasSolution() &&
            found.length() >= history.length() - from) {
            found.moves.assign(line.moves.begin() + from, line.moves.end());
        }
        return [this, index,
                content = withLesson(contentOf(history, {from, found}), Kind::Sheet, {}, limits,
                                     ticket.stop())] {
            m_subjects[index].content = content;
            refresh();
        };
    });
}

void Exporter::cancel() {
    m_writing.cancel();
    m_question.clear();
    Q_EMIT changed();
}

void Exporter::close() {
    m_active = false;
    m_solving.cancel();
    m_previewing.cancel();
    cancel();
}

void Exporter::askWhere() {
    const picture::Options chosen = options();
    const QString ending = picture::endingOf(chosen.format);
    const QString name = chosen.kind == Kind::Position ? tr("position") : tr("solution");
    FileQuestion question{FileQuestion::Purpose::Save,
                          tr("Export"),
                          u"%1 (*.%2)"_s.arg(ending.toUpper(), ending),
                          name,
                          {ending}};
    for (const picture::Format other : picture::formatsOf(chosen.kind)) {
        if (!picture::goesIntoFolder({.kind = chosen.kind, .format = other})) {
            question.endings += picture::endingOf(other);
        }
    }
    if (picture::goesIntoFolder(chosen)) {
        question = {FileQuestion::Purpose::Folder, tr("Choose a folder for the slides")};
    }
    chooseFile(question, *this, [this](const QString& path) { saveTo(path); });
}

void Exporter::saveTo(const QString& path) {
    if (!isReady()) {
        return;
    }
    m_path = path;
    int replaced = 0;
    if (picture::goesIntoFolder(options())) {
        for (const QString& file : picture::filesOf(path, *content(), options())) {
            replaced += QFileInfo::exists(file) ? 1 : 0;
        }
    }
    if (replaced == 0) {
        write();
    } else {
        m_question = tr("Replace %n slide(s) in that folder?", nullptr, replaced);
        Q_EMIT changed();
    }
}

void Exporter::confirm() {
    if (!m_question.isEmpty() && isReady()) {
        write();
    }
}

void Exporter::write() {
    m_question.clear();
    m_failure.clear();
    m_progress = 0;
    Q_EMIT progressChanged();
    picture::Options chosen = options();
    if (!picture::goesIntoFolder(chosen)) {
        chosen.format = picture::formatFromEnding(m_path).value_or(chosen.format);
    }
    m_writing.start([this, content = *content(), options = chosen,
                     path = m_path](const Job::Ticket& ticket) {
        const auto report = [&](double done) {
            ticket.send([this, done] {
                m_progress = done;
                Q_EMIT progressChanged();
            });
        };
        return
            [this, path, error = picture::exportTo(path, content, options, ticket.stop(), report)] {
                m_failure = error.value_or(QString{});
                if (!error) {
                    close();
                    m_notice.show(Notice::Kind::Passing,
                                  tr("Exported %1").arg(QFileInfo{path}.fileName()));
                }
            };
    });
}

void Exporter::copyPosition(Game* game) {
    m_game = game;
    m_step.reset();
    picture::Options chosen = options();
    chosen.kind = Kind::Position;
    copy(positionOf(game->history()), chosen);
}

void Exporter::copy() {
    if (isReady() && isStill()) {
        copy(*content(), options());
    }
}

void Exporter::copy(const ExportContent& content, const picture::Options& options) {
    m_copying.start([=, this](const Job::Ticket&) {
        return [this, image = picture::pictureOf(content, options)] {
            if (!image) {
                m_notice.show(Notice::Kind::Error, image.error());
                return;
            }
            QGuiApplication::clipboard()->setImage(*image);
            m_notice.show(Notice::Kind::Passing, tr("The picture is on the clipboard."));
        };
    });
}

int Exporter::kind() const {
    const Kind kind = options().kind == Kind::MoveList ? Kind::Page : options().kind;
    return static_cast<int>(std::ranges::find(kKinds, kind) - kKinds.begin());
}

void Exporter::setKind(int index) {
    m_preferences.setExportKind(kKinds.at(index));
}

QStringList Exporter::lineNames() const {
    return mapped<QList>(m_subjects, [](const Subject& each) { return each.name; });
}

void Exporter::setLine(int index) {
    m_line = std::clamp(index, 0, static_cast<int>(m_subjects.size()) - 1);
    refresh();
}

int Exporter::drawnLine() const {
    return options().kind == Kind::SideBySide && m_subjects[m_line].line.isOwn() ? m_shortest
                                                                                 : m_line;
}

void Exporter::setStep(int step) {
    m_step = 0;
    m_step = std::clamp(step, 0, lastStep());
    refresh();
}

int Exporter::lastStep() const {
    const auto drawn = content();
    return drawn ? std::max(drawn->outcome.length(), static_cast<int>(drawn->movesBeside.size()))
                 : 0;
}

void Exporter::setSlide(int slide) {
    m_slide = m_preview.page = slide;
    refresh();
}

bool Exporter::isStill() const {
    return options().kind != Kind::Animation && options().kind != Kind::Page;
}

std::vector<picture::Format> Exporter::offeredFormats() const {
    return kKinds.at(kind()) == Kind::Page
               ? std::vector{picture::Format::Html, picture::Format::Png}
               : picture::formatsOf(options().kind);
}

QStringList Exporter::formats() const {
    return mapped<QList>(offeredFormats(), [](picture::Format format) {
        return format == picture::Format::Webp ? u"WebP"_s : picture::endingOf(format).toUpper();
    });
}

int Exporter::format() const {
    const auto offered = offeredFormats();
    return static_cast<int>(std::ranges::find(offered, options().format) - offered.begin());
}

void Exporter::setFormat(int index) {
    if (const auto offered = offeredFormats(); index >= 0 && index < std::ssize(offered)) {
        if (kKinds.at(kind()) == Kind::Page) {
            m_preferences.setExportKind(index == 0 ? Kind::Page : Kind::MoveList);
        }
        m_preferences.setExportFormat(static_cast<int>(offered[index]));
    }
}

bool Exporter::isPaged() const {
    return options().kind != Kind::Slides && options().format == picture::Format::Pdf;
}

QString Exporter::facts() const {
    return content() ? m_preview.facts : tr("Finding the shortest solution…");
}

picture::Options Exporter::options() const {
    picture::Options options = m_preferences.exportOptions();
    if (m_step) {
        options = {.kind = Kind::SideBySide,
                   .ground = m_preferences.isDark() ? art::Ground::Dark : art::Ground::Light};
    }
    if (const auto offered = picture::formatsOf(options.kind);
        std::ranges::count(offered, options.format) == 0) {
        options.format = offered.front();
    }
    options.page = options.kind == Kind::Slides ? m_slide : m_step;
    return m_game != nullptr ? m_game->asOnBoard(options) : options;
}

std::optional<ExportContent> Exporter::content() const {
    if (!m_active || options().kind == Kind::Position) {
        return m_active ? std::optional{m_position} : std::nullopt;
    }
    std::optional<ExportContent> drawn = m_subjects[drawnLine()].content;
    if (drawn && options().kind == Kind::SideBySide) {
        const puzzle::Line& chosen = m_subjects[m_line].line;
        drawn->movesBeside = chosen.isOwn() ? chosen.moves : m_game->history().ownMoves();
    }
    return drawn;
}

void Exporter::refresh() {
    if (!m_active) {
        return;
    }
    m_failure.clear();
    m_question.clear();
    if (const auto drawn = content()) {
        if (!drawn->ownMoves) {
            m_game->timeline()->noteHelp();
        }
        const QSize largest = m_step ? QSize{1900, 1100} : QSize{1100, 1000};
        m_previewing.start([=, this, options = options()](const Job::Ticket& ticket) {
            return [this, preview = picture::previewOf(*drawn, options, largest, ticket.stop())] {
                m_preview = preview;
                Q_EMIT changed();
            };
        });
    } else {
        m_previewing.cancel();
        m_preview = {};
        solve(drawnLine());
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
