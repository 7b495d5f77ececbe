class Solution {
public:
    int findMinStep(string board, string hand) {
        for (size_t from = 0, to = 0; from < board.size(); from = to) {
            to = min(board.find_first_not_of(board[from], from), board.size());
            if (to - from >= 3) return findMinStep(board.erase(from, to - from), hand);
        }
        if (board.empty()) return 0;
        int best = -1;
        for (size_t gap = 0; gap < board.size(); ++gap) {
            const size_t at = hand.find(board[gap]);
            if (at == string::npos || (gap > 0 && board[gap - 1] == board[gap])) continue;
            const int rest = findMinStep(string{board}.insert(gap, 1, hand[at]), string{hand}.erase(at, 1));
            if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
        }
        return best;
    }
};
