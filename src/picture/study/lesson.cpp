#include "picture/study/lesson.h"

#include "sort/counts.h"
#include "words/explanations.h"
#include "words/lessons.h"
#include "words/verdicts.h"

#include <QCoreApplication>

namespace marblewise::picture {
namespace {

struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(LessonText)
};

Appendix reasonsOf(const zuma::Position& opening, const puzzle::Looks& looks,
                   const search::Limits& limits, const std::stop_token& stop) {
    const zuma::WhyNot why = zuma::whyNot(opening, limits, stop);
    return {LessonText::tr("Why there is no solution"),
            {words::reasonIn(why, looks), words::extraBallsIn(why, looks), words::bestLineIn(why)},
            {why.bestLine.begin(), why.bestLine.end()}};
}

Appendix reasonsOf(const sort::Position& opening, const puzzle::Looks& looks,
                   const search::Limits& limits, const std::stop_token& stop) {
    Appendix appendix{LessonText::tr("What would help"),
                      {words::describe(smallestExtraTubes(startOf(opening), limits, stop), looks)}};
    if (looksHalfPlayed(opening)) {
        appendix.paragraphs += words::restartAdvice();
    }
    return appendix;
}

Appendix lineOf(study::Method method, const puzzle::Position& opening, const puzzle::Outcome& truth,
                const search::Limits& limits, const std::stop_token& stop) {
    const study::Run run = study::run(method, opening, limits, stop);
    const QString grade = words::gradeOf(study::Comparison{truth}.isRight(run));
    const QString answer = words::answerOf(run);
    return {words::nameOf(method),
            {grade.isEmpty() ? LessonText::tr("Its answer: %1.").arg(answer)
                             : LessonText::tr("Its answer: %1, which is %2.").arg(answer, grade),
             LessonText::tr("States that it met: %1.").arg(words::largeNumber(run.states))},
            run.moves};
}

void addNotes(Lesson& lesson, const ExportContent& content, const LessonPlan& plan,
              search::Limits limits, const std::stop_token& stop) {
    const puzzle::Position& opening = content.puzzle.opening;
    if (study::hasHiddenBalls(opening)) {
        return;
    }
    const search::Limits forMethod = limits;
    limits.nodes.reset();
    const bool speaksOfOpening = !content.ownMoves && content.playedFirst == 0;
    if (speaksOfOpening && content.outcome.status == search::Status::Unsolvable) {
        lesson.appendices.push_back(std::visit(
            [&](const auto& own) { return reasonsOf(own, content.puzzle.looks, limits, stop); },
            opening));
    }
    if (!plan.withMoveMap && !plan.line) {
        return;
    }
    const puzzle::Outcome truth =
        speaksOfOpening ? content.outcome : puzzle::solve(opening, limits, stop);
    if (plan.withMoveMap) {
        lesson.moveMap = study::moveMapOf(opening, truth, limits, stop);
    }
    if (plan.line) {
        lesson.appendices.push_back(lineOf(*plan.line, opening, truth, forMethod, stop));
    }
}

bool showsChart(Kind kind, const LessonPlan& plan) {
    return kind == Kind::Chart || (kind == Kind::Slides && plan.withChart);
}

bool showsTree(Kind kind, const LessonPlan& plan) {
    return kind == Kind::Tree || (kind == Kind::Slides && plan.withTree);
}

} // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): it is changed, and returned.
ExportContent withLesson(ExportContent content, Kind kind, const LessonPlan& plan,
                         const search::Limits& limits, const std::stop_token& stop) {
    const puzzle::Position& opening = content.puzzle.opening;
    if (whyNotDrawn(opening, kind, plan)) {
        return content;
    }
    Lesson lesson;
    if (showsChart(kind, plan)) {
        lesson.comparison = study::compare(opening, limits, stop);
    }
    if (showsTree(kind, plan)) {
        std::vector methods{
            plan.tree.value_or(study::textbookMethodsOf(puzzle::gameOf(opening)).back())};
        if (plan.beside) {
            methods.push_back(*plan.beside);
        }
        lesson.trees = study::searchTreesOf(methods, opening, limits, stop);
    }
    if (kind == Kind::Chart) {
        content.outcome = lesson.comparison.truth;
    } else if (kind == Kind::Sheet || kind == Kind::Slides) {
        addNotes(lesson, content, plan, limits, stop);
    }
    content.lesson = std::make_shared<const Lesson>(std::move(lesson));
    return content;
}

ExportContent worksheetContentOf(std::vector<study::Exercise> exercises) {
    ExportContent content{exercises.front().puzzle};
    content.lesson = std::make_shared<const Lesson>(Lesson{.exercises = std::move(exercises)});
    return content;
}

const Lesson& lessonOf(const ExportContent& content) {
    static const Lesson none;
    return content.lesson ? *content.lesson : none;
}

ExportContent contentOf(const Appendix& appendix, const ExportContent& whole) {
    return {.puzzle = whole.puzzle,
            .outcome = {.moves = appendix.moves},
            .ownMoves = true,
            .hasLabels = whole.hasLabels};
}

std::optional<QString> whyNotDrawn(const puzzle::Position& opening, Kind kind,
                                   const LessonPlan& plan) {
    if (kind == Kind::Arcs && !std::holds_alternative<zuma::Position>(opening)) {
        return LessonText::tr("Arcs are drawn only for Zuma.");
    }
    const bool hasNotes =
        (kind == Kind::Sheet || kind == Kind::Slides) && (plan.line || plan.withMoveMap);
    if ((showsChart(kind, plan) || showsTree(kind, plan) || hasNotes) &&
        study::hasHiddenBalls(opening)) {
        return words::whyNotWithHiddenBalls();
    }
    return std::nullopt;
}

std::optional<QString> whyLessonIsLacking(const ExportContent& content, Kind kind) {
    const Lesson& lesson = lessonOf(content);
    const bool isLacking = (kind == Kind::Chart && lesson.comparison.runs.empty()) ||
                           (kind == Kind::Tree && lesson.trees.empty()) ||
                           (kind == Kind::Worksheet && lesson.exercises.empty());
    const auto refusal = whyNotDrawn(content.puzzle.opening, kind);
    return isLacking && !refusal ? LessonText::tr("There is nothing to draw.") : refusal;
}

} // namespace marblewise::picture
