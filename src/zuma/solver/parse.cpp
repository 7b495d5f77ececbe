#include "zuma/solver/parse.h"

#include "zuma/rules.h"

#include <algorithm>

namespace marblewise::zuma {

void Parse::reset(const std::vector<Token>& tokens) {
    members.resize(tokens.size());
    std::ranges::transform(tokens, members.begin(),
                           [](Token token) { return Member{.isSlot = token.isSlot}; });
    spent = {};
    moves = 0;
}

bool Parse::fits(const Board& board) const {
    return std::equal(spent.begin(), spent.begin() + board.hues, board.hand.begin(),
                      std::less_equal{});
}

Tree Parse::treeAt(int first) const {
    int last = first;
    while (members[last].next != kNoToken) {
        last = members[last].next;
    }
    return {first, last, members[first].hue};
}

Counts Parse::spentOn(Tree tree) const {
    Counts inside{};
    std::vector<int> earlierMembers(members.size());
    for (int token = tree.first; token <= tree.last; ++token) {
        const Member member = members[token];
        if (member.hue == kSkipped) {
            continue;
        }
        if (member.isSlot) {
            ++inside[member.hue];
        }
        const int groupSize = earlierMembers[token] + 1;
        if (member.next == kNoToken) {
            inside[member.hue] += std::max(kGroupSize - groupSize, 0);
        } else {
            earlierMembers[member.next] = groupSize;
        }
    }
    return inside;
}

void tokenise(const std::vector<Hue>& row, std::vector<Token>& tokens) {
    tokens.resize(2 * row.size());
    std::size_t count = 0;
    Hue previous = Parse::kSkipped;
    for (const Hue ball : row) {
        // Written without a branch: pairs come at random.
        tokens[count] = {ball, true};
        count += ball == previous ? 1 : 0;
        tokens[count++] = {ball, false};
        previous = ball;
    }
    tokens.resize(count);
}

Board boardOf(Tree tree, const Parse& parse, const Counts& hand, int hues) {
    Board board{.hand = hand, .hues = hues, .anchored = true};
    for (int token = tree.first; token <= tree.last; ++token) {
        const Parse::Member member = parse.members[token];
        if (!member.isSlot) {
            board.row.push_back(member.hue);
        } else if (token == tree.first || token == tree.last) {
            board.row.push_back(member.hue);
            --board.hand[member.hue];
        }
    }
    return board;
}

} // namespace marblewise::zuma
