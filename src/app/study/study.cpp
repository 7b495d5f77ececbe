#include "app/study/study.h"

#include "app/files/file_chooser.h"
#include "app/study/document_view.h"
#include "app/study/printing.h"
#include "picture/export.h"
#include "picture/study/lesson.h"
#include "words/lessons.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;
using Page = StudyChoices::Page;
using picture::Kind;

QStringList namesOf(const std::vector<study::Method>& methods) {
    QStringList names;
    for (const study::Method method : methods) {
        names += words::nameOf(method);
    }
    return names;
}

std::optional<study::Method> methodAt(const std::vector<study::Method>& methods, int index) {
    return index >= 0 && index < std::ssize(methods) ? std::optional{methods[index]} : std::nullopt;
}

} // namespace

Study::Study(Games& games, const PuzzleList& list, Preferences& preferences)
    : m_games{games}, m_list{list}, m_preferences{preferences} {
    m_choices.seed = QRandomGenerator::global()->bounded(1 << 30);
    m_choices.treeMethod = static_cast<int>(treeMethods().size()) - 1;
    connect(&m_choices, &StudyChoices::subjectChanged, this, &Study::gather);
    connect(&m_choices, &StudyChoices::looksChanged, this, &Study::draw);
    connect(&preferences, &Preferences::exportOptionsChanged, this, &Study::draw);
    connect(&m_gathering, &Job::runningChanged, this, &Study::changed);
    connect(&m_writing, &Job::runningChanged, this, &Study::changed);
}

void Study::begin() {
    const puzzle::Game before = game();
    m_games.shown().timeline()->takeOver();
    m_games.shown().timeline()->noteHelp();
    m_puzzle = m_games.shown().history().puzzle();
    if (game() != before) {
        m_choices.treeMethod = static_cast<int>(treeMethods().size()) - 1;
        m_choices.besideMethod = -1;
        m_choices.lineMethod = 0;
    }
    m_choices.fromList &= m_list.rowCount() > 0;
    m_isOpen = true;
    m_choices.announceSubject();
}

void Study::close() {
    m_isOpen = false;
    m_writing.cancel();
    gather();
}

void Study::stop() {
    m_gathering.stop();
    m_writing.stop();
}

void Study::putNodeOnBoard(int node) {
    for (const study::SearchTree& tree : trees()) {
        if (node >= 0 && node < tree.size()) {
            puzzle::History history{m_puzzle, tree.run.trace.movesTo(node)};
            history.seek(history.length());
            m_games.open(std::move(history));
            Q_EMIT putOnBoard();
            return;
        }
        node -= tree.size();
    }
}

void Study::putSolutionOnBoard() {
    if (m_found) {
        puzzle::History history{m_puzzle};
        history.addSolution(0, content().outcome.moves);
        m_games.open(std::move(history));
        Q_EMIT putOnBoard();
    }
}

void Study::askWhere() {
    const bool isKey = kind() == Kind::Worksheet && options().part == picture::WorksheetPart::Key;
    FileQuestion question{
        FileQuestion::Purpose::Save, tr("Export"), {}, isKey ? tr("answers") : tr("lesson")};
    for (const picture::Format format : formatsOf(kind())) {
        if (!picture::goesIntoFolder({.kind = kind(), .format = format})) {
            question.endings += endingOf(format);
        }
    }
    question.filter = u"%1 (*.%2)"_s.arg(question.endings.join(u", "_s).toUpper(),
                                         question.endings.join(u" *."_s));
    chooseFile(question, *this, [this](const QString& path) { saveTo(path); });
}

void Study::saveTo(const QString& path) {
    if (!isReady()) {
        return;
    }
    picture::Options chosen = options();
    chosen.format = picture::formatFromEnding(path).value_or(chosen.format);
    write(tr("Exported %1").arg(QFileInfo{path}.fileName()),
          [path, chosen, content = content()](const std::stop_token& stop) {
              return exportTo(path, content, chosen, stop);
          });
}

void Study::askForPrinter() {
    if (!isReady()) {
        return;
    }
    const QSizeF size = m_document.value<SharedDocument>()->size;
    const auto toPrinter = [this](const std::shared_ptr<QPagedPaintDevice>& printer) {
        if (isReady()) {
            write(tr("Printing was requested. The system’s print queue shows the result."),
                  [printer, chosen = options(), content = content()](const std::stop_token& stop) {
                      return printOn(*printer, content, chosen, stop);
                  });
        }
    };
    choosePrinter({options().paper, size.width() > size.height()}, *this, toPrinter,
                  [this](const QString& path) { saveTo(path); });
}

void Study::copy(int page) {
    if (!isReady()) {
        return;
    }
    picture::Options chosen = options();
    chosen.page = page;
    m_writing.start([this, chosen, content = content()](const Job::Ticket&) {
        return [this, image = pictureOf(content, chosen)] {
            m_problem = image ? QString{} : image.error();
            m_news = image ? tr("The picture is on the clipboard.") : QString{};
            if (image) {
                QGuiApplication::clipboard()->setImage(*image);
            }
        };
    });
}

void Study::write(const QString& news,
                  const std::function<std::optional<QString>(const std::stop_token&)>& work) {
    m_writing.start([this, news, work](const Job::Ticket& ticket) {
        return [this, news, error = work(ticket.stop())] {
            m_problem = error.value_or(QString{});
            m_news = error ? QString{} : news;
        };
    });
}

QStringList Study::treeMethods() const {
    return namesOf(study::textbookMethodsOf(game()));
}

QStringList Study::besideMethods() const {
    return QStringList{tr("No second method")} + treeMethods();
}

QStringList Study::lineMethods() const {
    return QStringList{tr("None")} + namesOf(study::shortcutsOf(game()));
}

QStringList Study::solutions() const {
    QStringList lines;
    if (m_found) {
        for (const puzzle::Moves& moves : m_found->solutions.listed) {
            lines += words::describeLine(m_puzzle.opening, moves);
        }
    }
    return lines;
}

int Study::steps() const {
    return study::stepsOf(trees());
}

int Study::currentNode() const {
    return trees().empty() ? -1 : study::Moment{trees().front(), m_choices.step}.current;
}

QString Study::description() const {
    if (!m_found) {
        return {};
    }
    const picture::Lesson& lesson = lessonOf(m_found->content);
    if (m_choices.page == Page::Compare) {
        return (words::tableOf(lesson.comparison) << words::describeEstimates(lesson.comparison))
            .join(u'\n');
    }
    if (m_choices.page == Page::Tree) {
        QStringList lines;
        for (const study::SearchTree& tree : trees()) {
            const study::Moment moment{tree, m_choices.step};
            lines << words::nameOf(tree.run.method) << words::describe(tree, moment);
            if (!moment.queue.empty()) {
                lines << words::describeQueue(tree, moment);
            }
        }
        return lines.join(u'\n');
    }
    return m_choices.page == Page::Solutions ? words::describe(m_found->solutions) : QString{};
}

const std::vector<study::SearchTree>& Study::trees() const {
    static const std::vector<study::SearchTree> none;
    return m_found ? lessonOf(m_found->content).trees : none;
}

Kind Study::kind() const {
    switch (m_choices.page) {
    case Page::Compare:
        return Kind::Chart;
    case Page::Tree:
        return Kind::Tree;
    case Page::Solutions:
        return picture::whyNotDrawn(m_puzzle.opening, Kind::Arcs) ? Kind::Sheet : Kind::Arcs;
    case Page::Worksheet:
        return Kind::Worksheet;
    default:
        return m_choices.asSheet ? Kind::Sheet : Kind::Slides;
    }
}

/// The dialog shows the pages as they would be printed.
picture::Options Study::options() const {
    return {.title = m_choices.title,
            .kind = kind(),
            .format = picture::Format::Pdf,
            .paper = m_preferences.exportOptions().paper,
            .perPage = m_choices.perPage,
            .part = static_cast<picture::WorksheetPart>(m_choices.part),
            .treeStep = kind() == Kind::Tree ? std::optional{m_choices.step} : std::nullopt};
}

picture::ExportContent Study::content() const {
    picture::ExportContent content = m_found->content;
    content.hasLabels = m_choices.withLabels;
    if (const auto& listed = m_found->solutions.listed;
        m_choices.solution >= 0 && m_choices.solution < std::ssize(listed)) {
        content.outcome.moves = listed[m_choices.solution];
    }
    return content;
}

Study::Search Study::searchOfPuzzle(const search::Limits& limits) const {
    const std::vector<study::Method> methods = study::textbookMethodsOf(game());
    const picture::LessonPlan plan{
        .tree = methodAt(methods, m_choices.treeMethod),
        .line = methodAt(study::shortcutsOf(game()), m_choices.lineMethod - 1),
        .withMoveMap = m_choices.withMoveMap,
        .beside = methodAt(methods, m_choices.besideMethod),
        .withChart = m_choices.withChart,
        .withTree = m_choices.withTree};
    return [=, asked = m_puzzle, kind = kind(),
            page = m_choices.page](const std::stop_token& stop) -> Result<Found, QString> {
        if (auto refusal = picture::whyNotDrawn(
                asked.opening, kind, page == Page::Slides ? plan : picture::LessonPlan{})) {
            return *refusal;
        }
        Found found{{asked}};
        if (picture::showsSolution(kind)) {
            found.content.outcome = puzzle::solve(asked.opening, limits, stop);
        }
        if (page == Page::Solutions) {
            found.solutions =
                study::allSolutionsOf(asked.opening, found.content.outcome, limits, stop);
        } else {
            search::Limits withStates = limits;
            withStates.nodes = study::kUsualStateLimit;
            found.content = withLesson(found.content, kind, plan, withStates, stop);
        }
        return found;
    };
}

Study::Search Study::searchOfExercises(const search::Limits& limits) const {
    return [limits, list = m_choices.fromList ? m_list.entries() : nullptr, game = game(),
            count = m_choices.exercises,
            seed = m_choices.seed](const std::stop_token& stop) -> Result<Found, QString> {
        auto puzzles = study::risingPuzzles(game, list ? 0 : count, seed, stop);
        if (!puzzles) {
            return words::describe(puzzles.error());
        }
        if (list && std::ssize(*list) > study::kMostExercises) {
            return words::tooManyExercises();
        }
        for (std::size_t row = 0; list && row < list->size(); ++row) {
            const paste::Entry entry = (*list)[row];
            if (entry.error) {
                return tr("Puzzle %1 of the list: %2")
                    .arg(QString::number(row + 1), words::describe(*entry.error));
            }
            if (std::ranges::count(*puzzles, entry.puzzle->opening, &puzzle::Puzzle::opening) ==
                0) {
                puzzles->push_back(*entry.puzzle);
            }
        }
        return puzzles->empty()
                   ? Found{}
                   : Found{picture::worksheetContentOf(study::exercisesOf(*puzzles, limits, stop))};
    };
}

void Study::gather() {
    m_gathering.cancel();
    m_drawing.cancel();
    m_found.reset();
    m_document.clear();
    m_news.clear();
    m_problem.clear();
    if (m_isOpen && m_choices.page != Page::Judge && m_choices.page != Page::Tests) {
        const search::Limits limits{m_preferences.searchTime(), Job::kBytesPerSearch};
        m_gathering.start([this, search = m_choices.page == Page::Worksheet
                                              ? searchOfExercises(limits)
                                              : searchOfPuzzle(limits)](const Job::Ticket& ticket) {
            return [this, found = search(ticket.stop())] { receive(found); };
        });
    }
    Q_EMIT gathered();
    Q_EMIT changed();
}

void Study::receive(const Result<Found, QString>& found) {
    if (!found) {
        m_problem = found.error();
        return;
    }
    m_found = *found;
    const QString subject = u"%1 %2 %3 %4"_s.arg(static_cast<int>(m_choices.page))
                                .arg(m_choices.treeMethod)
                                .arg(m_choices.besideMethod)
                                .arg(QString::fromStdString(puzzle::notationOf(m_puzzle.opening)));
    if (std::exchange(m_lastSubject, subject) != subject) {
        m_choices.step = steps();
        m_choices.solution = 0;
    }
    Q_EMIT gathered();
    m_choices.announceLooks();
}

void Study::draw() {
    if (!m_found) {
        return;
    }
    m_drawing.start([this, content = content(), options = options()](const Job::Ticket&) {
        picture::Plan plan = planOf(content, options);
        return [this, refusal = plan.refusal,
                document =
                    SharedDocument{std::make_shared<picture::Document>(std::move(plan.document))}] {
            m_problem = refusal.value_or(QString{});
            m_document = refusal ? QVariant{} : QVariant::fromValue(document);
            Q_EMIT changed();
        };
    });
}

} // namespace marblewise::app
