#include "judge/report_text.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::judge;

class LanguagesTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    /// The programs give the length of the hand, which is right for these.
    Report reportOn(const QString& name, const QByteArray& source) const {
        const Cases cases{{{ballsOf("GG"), ballsOf("G")}, 1, "a"},
                          {{ballsOf("G"), ballsOf("GG")}, 2, "a"}};
        QFile file{m_folder.filePath(name)};
        if (!file.open(QIODevice::WriteOnly) || file.write(source) < 0 || !file.flush()) {
            qFatal("cannot write");
        }
        const auto program = prepare({file.fileName()}, Isolation::Sandbox, {});
        if (!program) {
            return {name, program.error().verdict, program.error().cause};
        }
        Runner runner{*program, std::chrono::seconds{60}, {}};
        if (const auto refusal = runner.whyUnfit()) {
            return {name, refusal->verdict, refusal->cause};
        }
        const Attempt last = runner.ask(cases, CpuTime::max(), &Attempt::failed).back();
        const Refusal end = missingLibraryIn(last.cause, program->language)
                                .value_or(Refusal{last.verdict, last.cause});
        return {name, end.verdict, end.cause};
    }

private Q_SLOTS:
    void takesWhatLeetCodeTakes_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* source,
                            const char* outcome = "Accepted") {
            QTest::newRow(name) << QByteArray{source} << outcome;
        };
        row("old.py", "class Solution(object):\n  def findMinStep(self, b, h):\n    "
                      "open('user.out', 'w')\n    return len(xrange(min(len(h), sys.maxint)))");
        row("nested.py", "class Zuma:\n  class Solution:\n    def findMinStep(self, b, h):\n      "
                         "return len(h) + sys.flags.hash_randomization");
        row("library.py", "class Solution:\n  def findMinStep(self, b, h):\n    import no_such",
            "Not judged It needs the library “no_such”");
        row("fast.cpp",
            "namespace mine {\nstruct Solution { int findMinStep(string b, string h) {\n"
            "ios_base::sync_with_stdio(false); cin.tie(nullptr); cout << b; return b.contains('G') "
            "* h.size(); } };\n}");
        row("library.cpp", "#include <no_such/lib.h>",
            "Not judged It needs the library “no_such/lib.h”");
        row("Zuma.java",
            "package a.b;\nimport javafx.util.Pair;\npublic class Zuma { class Solution {\n"
            "public int findMinStep(String b, String h) { return new Pair<>(b, "
            "h).getValue().length(); } } }");
        row("Library.java", "import com.example.Lib;\nclass Solution {}",
            "Not judged It needs the library “com.example”");
        row("own.js", "class Queue {}\nfor (_ of [1]) {}\nvar findMinStep = (b, h) => new Queue() "
                      "&& h.length;");
        row("library.js", "const findMinStep = (b, h) => new MinPriorityQueue();",
            "Not judged It needs the library “@datastructures-js/priority-queue”");
        row("plain.ts", "function findMinStep(b: string, h: string): number { return h.length; }");
        row("module.ts",
            "export function findMinStep(b: string, h: string): number { return h.length; }");
        row("plain.pl",
            "use strict;\nprint findMinStep('A', 'B');\nexit;\nsub findMinStep { length $_[1] }");
        row("crash.pl", "sub findMinStep {\ndie 'oh no' }",
            "Crashed oh no at ./solution.pl line 2");
        row("library.pl", "use No::Such;", "Not judged It needs the library “No::Such”");
        row("plain.go", "// fmt.Println(b)\nfunc findMinStep(b string, h string) int { return "
                        "min(9, strings.Count(h, \"G\")) }");
        row("whole.go",
            "package zuma\nimport \"fmt\"\nfunc min(a, b int) int { return b }\nfunc main() { "
            "fmt.Println() }\n"
            "func findMinStep(b string, h string) int { return []int{0}[len(h)] }",
            "Crashed runtime error: index out of range");
        row("plain.rs", "use std::collections::HashMap;\nimpl Solution { pub fn find_min_step(b: "
                        "String, h: String) -> i32 { h.len() as i32 } }");
        row("whole.rs",
            "#![allow(dead_code)]\nstruct Solution;\nfn main() {}\nimpl Solution { fn "
            "find_min_step(b: String, h: String) -> i32 { panic!(\"oh no\") } }",
            "Crashed panicked at");
        row("library.rs", "use no_such::Lib;", "Not judged It needs the library “no_such”");
        row("notes.txt", "hello", "Not judged Its ending is none of py, ");
    }

    void takesWhatLeetCodeTakes() {
        QFETCH(QByteArray, source);
        QFETCH(QString, outcome);
        const Report report = reportOn(QTest::currentDataTag(), source);
        if (report.cause.contains("is needed for this file")) {
            QSKIP("The language is not installed.");
        }
        const QString said = nameOf(report.verdict) + ' ' + report.cause;
        QVERIFY2(said.startsWith(outcome), qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages_test.moc"
