#include "app/files/exporter.h"

#include "app/files/file_chooser.h"
#include "picture/study/lesson.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;
using picture::ExportContent;
using picture::Kind;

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
    game->timeline()->takeOver();
    const puzzle::History& history = game->history();
    m_position = positionOf(history);
    m_ownMoves = {history.puzzle(), {.moves = history.ownMoves()}, true};
    m_game = game;
    m_shortest.reset();
    m_fromHere.reset();
    m_preview = {};
    m_slide.reset();
    if (const auto& finding = game->solver()->finding()) {
        const ExportContent found = contentOf(history, *finding);
        if (finding->from > 0 && finding->here.hasSolution()) {
            m_fromHere = found;
        } else if (finding->from == 0 && !finding->here.moves.empty()) {
            m_shortest = found;
        }
    }
    m_subject = m_fromHere ? Subject::FromHere : Subject::Shortest;
    m_active = true;
    if (!m_shortest) {
        const search::Limits limits{m_preferences.searchTime(), Job::kBytesPerSearch};
        m_solving.start([this, limits, asked = history.puzzle()](const Job::Ticket& ticket) {
            const ExportContent solved{asked, puzzle::solve(asked.opening, limits, ticket.stop())};
            return [this, content = withLesson(solved, Kind::Sheet, {}, limits, ticket.stop())] {
                m_shortest = content;
                refresh();
            };
        });
    }
    refresh();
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

void Exporter::setSubject(Subject subject) {
    m_subject = subject;
    refresh();
}

void Exporter::setSlide(int slide) {
    m_slide = m_preview.page = slide;
    refresh();
}

bool Exporter::isStill() const {
    return options().kind != Kind::Animation && options().kind != Kind::Page;
}

QStringList Exporter::formats() const {
    QStringList names;
    for (const picture::Format format : picture::formatsOf(options().kind)) {
        names += format == picture::Format::Webp ? u"WebP"_s : picture::endingOf(format).toUpper();
    }
    return names;
}

int Exporter::format() const {
    const auto offered = picture::formatsOf(options().kind);
    return static_cast<int>(std::ranges::find(offered, options().format) - offered.begin());
}

void Exporter::setFormat(int index) {
    if (const auto offered = picture::formatsOf(options().kind);
        index >= 0 && index < std::ssize(offered)) {
        m_preferences.setExportFormat(static_cast<int>(offered[index]));
    }
}

bool Exporter::isPaged() const {
    return options().kind == Kind::Sheet && options().format == picture::Format::Pdf;
}

QString Exporter::facts() const {
    return content() != nullptr ? m_preview.facts : tr("Finding the shortest solution…");
}

picture::Options Exporter::options() const {
    picture::Options options = m_preferences.exportOptions();
    if (const auto offered = picture::formatsOf(options.kind);
        std::ranges::count(offered, options.format) == 0) {
        options.format = offered.front();
    }
    options.page = options.kind == Kind::Slides ? m_slide : std::nullopt;
    return m_game != nullptr ? m_game->asOnBoard(options) : options;
}

const ExportContent* Exporter::content() const {
    if (options().kind == Kind::Position) {
        return &m_position;
    }
    if (m_subject == Subject::OwnMoves) {
        return &m_ownMoves;
    }
    const auto& solved = m_subject == Subject::FromHere ? m_fromHere : m_shortest;
    return solved ? &*solved : nullptr;
}

void Exporter::refresh() {
    if (!m_active) {
        return;
    }
    m_failure.clear();
    m_question.clear();
    if (content() == nullptr) {
        m_previewing.cancel();
        m_preview = {};
    } else {
        m_previewing.start([this, content = *content(),
                            options = options()](const Job::Ticket& ticket) {
            constexpr QSize kLargest{1100, 1000};
            return [this, preview = picture::previewOf(content, options, kLargest, ticket.stop())] {
                m_preview = preview;
                Q_EMIT changed();
            };
        });
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
