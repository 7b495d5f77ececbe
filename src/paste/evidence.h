#pragma once

#include <QLoggingCategory>

#include <algorithm>
#include <string_view>

namespace marblewise::paste {

/// How much says that a puzzle is meant. candidates.cpp has what each amount is enough for.
enum class Evidence : char { None, Faint, Possible, Likely, Certain };

/// A row of a table that decides by the first of its rules that holds. The last always holds.
template <class Signs, class Result = Evidence>
struct NamedRule {
    const char* name; ///< Also that of its sample in tests/data/evidence.txt.
    Result result;
    bool (*holds)(const Signs&);
};

/// QT_LOGGING_RULES=marblewise.evidence.debug=true shows each rule that is tried.
template <class Rules, class Signs>
auto decide(const Rules& rules, const Signs& signs) {
    static const QLoggingCategory log{"marblewise.evidence", QtWarningMsg};
    return std::ranges::find_if(rules,
                                [&](const auto& rule) {
                                    qCDebug(log) << rule.name << rule.holds(signs);
                                    return rule.holds(signs);
                                })
        ->result;
}

} // namespace marblewise::paste
