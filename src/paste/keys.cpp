#include "paste/keys.h"

#include "paste/pattern.h"
#include "paste/spelling.h"

#include <unordered_map>

namespace marblewise::paste {
namespace {

std::unordered_map<std::string_view, Key> keysByName() {
    const std::initializer_list<std::pair<Key, std::string_view>> lists{
        {Key::Row,
         "board boards row boardstr boardstring inputboard initialboard tablero fila 桌面"},
        {Key::Hand,
         "hand hands handstr handstring inputhand initialhand inhand handballs mano 手牌"},
        {Key::Tubes, "tubes glasses"},
        {Key::Tube, "tube glass column t"},
        {Key::Balls, "balls colors colours contents content layers segments items slots values"},
        {Key::Capacity, "capacity capacities cap height size depth maxheight maxsize maxcapacity "
                        "tubesize tubeheight tubecapacity ballspertube holds maxballs maxlayers"},
        {Key::TubeCount, "tubecount tubescount numtubes ntubes numberoftubes totaltubes"},
        {Key::EmptyTubes, "empty empties numempty emptycount extraempty extratubes freetubes"},
        {Key::Rule, "rule moverule"},
        {Key::Id, "id name title no nr levelid levelname levelnumber levelno puzzleid caseid"},
        {Key::Expected,
         "expected expect exp want answer result par expectedoutput expectedanswer "
         "expectedresult expectedmoves minmoves minsteps optimal optimum shortest "
         "optimalmoves minimummoves bestmoves solutionlength 预期结果 预期输出 期望输出"},
        {Key::Output, "output out got actual youroutput youranswer myoutput 输出"},
        {Key::Moves, "moves solution steps path history palette"},
        {Key::Case, "input example case testcase test level stage puzzle cases tests 输入 示例"},
        {Key::Explanation, "explanation constraints 解释 提示"},
    };
    std::unordered_map<std::string_view, Key> keys;
    for (const auto& [key, names] : lists) {
        for (const std::string_view name : split(names, ' ')) {
            keys.emplace(name, key);
        }
    }
    return keys;
}

/// The first four groups are the kinds of mark in kPlainMarks.
const Pattern& ruleWords() {
    static const Pattern words{
        R"(\b(?:(frozen|freeze|immovable|immobile|unmovable|bolted|fixed))"
        R"(|((?:one|single|mono|only|allowed) ?colo|colou?r ?(?:only|filter)|accepts)|(curtain)|(locked|padlock))"
        R"(|locks?\b|unlock\b|block(?:ed|er)|hidden|myster|covered|obstacle|special|sealed|restrict)"
        R"(|chained|iced|one ?way|gravity|win ?condition)\w*)"};
    return words;
}

constexpr std::array kPlainMarks{sort::Mark::Kind::Fixed, sort::Mark::Kind::Only,
                                 sort::Mark::Kind::Until, sort::Mark::Kind::Locked};

} // namespace

std::optional<sort::Mark::Kind> markNamedBy(std::string_view name) {
    const std::string words = spacedWords(name);
    const auto parts = ruleWords().partsOf(words);
    for (std::size_t at = 1; at < parts.size(); ++at) {
        if (!parts[at].empty()) {
            return kPlainMarks[at - 1];
        }
    }
    return std::nullopt;
}

std::string ruleWordIn(std::string_view remark) {
    const std::string words = spacedWords(remark.substr(0, 8 * kLongestWord));
    const auto parts =
        words.size() < 4 ? std::vector<std::string_view>{} : ruleWords().partsOf(words);
    return std::string{parts.empty() ? "" : parts[0]};
}

int emptyTubesOf(std::string_view name, std::string_view argument) {
    const std::string words = spacedWords(name.substr(0, 2 * kLongestWord));
    const bool several = keyOf(words.substr(words.rfind(' ') + 1)) == Key::Tubes;
    const int count = several ? std::min(wholeNumber(argument).value_or(1), 64) : 1;
    return isAmong("empty", words) || isAmong("newempty", words) ? count : 0;
}

Key keyOf(std::string_view name) {
    static const auto keys = keysByName();
    if (name.size() > 2 * kLongestWord) {
        return Key::None;
    }
    name = name.substr(0, name.find('('));   // "Expected (moves)"
    name.remove_prefix(name.rfind('.') + 1); // "self.board"
    std::string bare = lowered(name);
    std::erase_if(bare, [](char part) { return part == ' ' || part == '_' || part == '-'; });
    bare.erase(bare.find_last_not_of("0123456789#") + 1); // "board2"
    for (const std::string_view word : {"bottle", "vial", "flask", "stack", "container", "jar",
                                        "beaker", "pole", "tower", "peg"}) {
        if (const std::size_t at = bare.find(word); at != bare.npos) {
            bare.replace(at, word.size(), "tube");
        }
    }
    if (const auto known = keys.find(bare); known != keys.end()) {
        return known->second;
    }
    // A text may have its own word for a tube, as in "empty racks".
    static const Pattern emptyTubes{
        R"(^(?:n|num|numberof)?(?:empty|spare)(?!slot|cell|space|value|row|line|ball|colo)\w+(?:s|count)$)"};
    if ((contains(bare, "empty") || contains(bare, "spare")) && emptyTubes(bare)) {
        return Key::EmptyTubes;
    }
    const bool mayBeWord = bare.find_first_of("aeiou") != bare.npos;
    return mayBeWord && !ruleWordIn(name).empty() ? Key::AboutRules : Key::None;
}

} // namespace marblewise::paste
