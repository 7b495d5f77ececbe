// Calls Solution::findMinStep for each line ROW HAND, with the names that LeetCode includes.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;

static void marblewiseReply(const char* kind, const std::string& text) {
    std::cout.flush();
    std::printf("\nmarblewise-%s %s\n", kind, text.c_str());
    std::fflush(stdout);
}

// Read first, and not by a stream: a solution may call sync_with_stdio(false), which drops its buffer.
static const std::string marblewiseInput = [] {
    std::string text;
    for (int byte = 0; (byte = std::getchar()) != EOF;) {
        text += static_cast<char>(byte);
    }
    return text;
}();

#define main solutionMain
#include "solution.cpp"
#undef main
#undef int

int main() {
    marblewiseReply("ready", "");
    std::istringstream input{marblewiseInput};
    for (std::string row, hand; input >> row >> hand;) {
        try {
            const auto solution = std::make_unique<Solution>();
            marblewiseReply("answer", std::to_string(solution->findMinStep(row, hand)));
        } catch (const std::exception& error) {
            marblewiseReply("error", error.what());
        }
    }
}
