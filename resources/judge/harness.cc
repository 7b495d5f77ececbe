// Calls Solution::findMinStep for each line ROW HAND, with the names that LeetCode includes.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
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

#define main solutionMain
#include "solution.cpp"
#undef main
#undef int

int main() {
    marblewiseReply("ready", "");
    for (std::string row, hand; std::cin >> row >> hand;) {
        try {
            const auto solution = std::make_unique<Solution>();
            marblewiseReply("answer", std::to_string(solution->findMinStep(row, hand)));
        } catch (const std::exception& error) {
            marblewiseReply("error", error.what());
        }
    }
}
