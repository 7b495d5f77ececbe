#include "judge/languages.h"

#include <QFileInfo>

namespace marblewise::judge {
namespace {

/// LeetCode adds the imports that a file needs. Go refuses one that is not used, hence the `var`.
QList<Rewrite> goRewrites() {
    QList<Rewrite> rewrites{{R"((?m)^package \w+)", ""},
                            {R"(\bfunc main\()", "func solutionMain("}};
    for (const QString use :
         {"fmt.Sprint", "sort.Ints", "strings.Join", "strconv.Itoa", "bytes.Equal", "math.Abs",
          "math/bits.Len", "container/heap.Push", "container/list.New", "regexp.Compile",
          "slices.Sort[[]int]", "maps.Clone[map[int]int]"}) {
        const QString path = use.section('.', 0, 0);
        rewrites +=
            {QString{R"((?s)\A(?=.*\b%1\.[A-Z])(?!.*"%2")(.*))"}.arg(path.section('/', -1), path),
             QString{"import \"%1\"; \\1\nvar _ = %2"}.arg(path, use.section('/', -1))};
    }
    // These are built in only since Go 1.21.
    for (const QString name : {"min <", "max >"}) {
        rewrites +=
            {QString{R"((?s)\A(?!.*\b(?:func|var|const) %1\b)(.*))"}.arg(name.first(3)),
             QString{"\\1\nfunc %1[T ~int | ~int8 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint32 | "
                     "~uint64 | ~float64 | ~string](a T, "
                     "rest ...T) T { for _, b := range rest { if b %2 a { a = b } }; return a }"}
                 .arg(name.first(3), name.last(1))};
    }
    return rewrites << Rewrite{R"(\A)", "package main; "};
}

} // namespace

const QList<Language>& languages() {
    static const QList<Language> table{
        {.endings = {"py"},
         .source = "solution.py",
         .harnesses = {"harness.py"},
         .run = {"python3|python", "-X", "utf8", "-B", "@/harness.py"},
         .missingLibrary = R"(No module named '(\w+))"},
        {.endings = {"cpp", "cc", "cxx"},
         .source = "solution.cpp",
         .harnesses = {"harness.cc"},
         .rewrites = {{R"((?m)^(?=namespace (?!std\b)\w+\s*\{))", "inline "}},
         .build = {"c++|g++|clang++", "-std=c++2c|-std=c++2b|-std=c++2a", "-O2", "-w", "-o",
                   "solution", "harness.cc"},
         .run = {"@/solution"},
         .missingLibrary = R"(fatal error: '?([^':\s]+)(?:' file not found|: No such file))"},
        {.endings = {"java"},
         .source = "Solution.java",
         .harnesses = {"Harness.java", "Pair.java"},
         .rewrites =
             {{R"((?m)^\h*package\s[\w. ]+;)", ""},
              {R"((?m)^\h*\Kpublic\h+(?=(?:final\h+|abstract\h+)?(?:class|interface|enum|record)\h))",
               ""},
              {R"(\A)",
               "import java.util.*; import java.util.function.*; import java.util.regex.*; import "
               "java.util.stream.*; import java.math.*; import javafx.util.*; "}},
         .build = {"javac", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-sourcepath", "none",
                   "-d", ".", "Solution.java", "Harness.java", "Pair.java"},
         .run = {"java", "-Xmx1g", "-Xss16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "@",
                 "Harness"},
         .missingLibrary = R"(package (\w+(?:\.\w+)+|[a-z]\w*) does not exist\s+import)"},
        {.endings = {"js"},
         .source = "solution.js",
         .harnesses = {"harness.cjs"},
         .run = {"node|nodejs", "@/harness.cjs"},
         .missingLibrary = R"(Cannot find module '([^']+))"},
        {.endings = {"ts"},
         .source = "solution.ts",
         .harnesses = {"harness.cjs"},
         .build = {"esbuild", "solution.ts", "--format=cjs", "--log-level=error",
                   "--outfile=solution.js"},
         .run = {"node|nodejs", "@/harness.cjs"},
         .missingLibrary = R"(Cannot find module '([^']+))"},
        {.endings = {"pl", "pm"},
         .source = "solution.pl",
         .harnesses = {"harness.pl"},
         .run = {"perl", "@/harness.pl"},
         .missingLibrary = R"(you may need to install the (\S+) module)"},
        {.endings = {"go"},
         .source = "solution.go",
         .harnesses = {"harness.go"},
         .rewrites = goRewrites(),
         .build = {"go", "build", "-o", "solution", "solution.go", "harness.go"},
         .run = {"@/solution"},
         .missingLibrary = R"((?|provides package (\S+):|package (\S+) is not in))"},
        {.endings = {"rs"},
         .source = "solution.rs",
         .harnesses = {"harness.rs"},
         .rewrites =
             {{R"(\buse (?:crate|super)::Solution;)", ""},
              {R"((?s)\A(?!.*\n\h*(?:pub )?struct Solution\b|\h*(?:pub )?struct Solution\b)(.*))",
               "\\1\nstruct Solution;"},
              {R"(\z)", "\npub fn marblewise_answer(row: String, hand: String) -> i32 { "
                        "Solution::find_min_step(row, hand) }"}},
         .build = {"rustc", "-O", "--edition=2021", "-Awarnings", "--error-format=short", "-o",
                   "solution", "harness.rs"},
         .run = {"@/solution"},
         .missingLibrary =
             R"((?:unresolved import|can't find crate for|undeclared crate or module|unlinked crate) `(\w+)`)"},
    };
    return table;
}

const Language* languageOf(const QString& file) {
    const auto language = std::ranges::find_if(languages(), [&](const Language& each) {
        return each.endings.contains(QFileInfo{file}.suffix(), Qt::CaseInsensitive);
    });
    return language == languages().end() ? nullptr : &*language;
}

QStringList sourceEndings() {
    QStringList endings;
    for (const Language& language : languages()) {
        endings += language.endings;
    }
    return endings;
}

} // namespace marblewise::judge
