var findMinStep = function (board, hand, lost = new Set()) {
    for (let before; before !== board; ) [before, board] = [board, board.replace(/(.)\1{2,}/, "")];
    if (board === "") return 0;
    if (lost.has(`${board} ${hand}`)) return -1;
    for (let gap = 0; gap < board.length; gap++) {
        for (const ball of hand) {
            if (board[gap] !== ball && board[gap - 1] !== board[gap]) continue;
            const rest = findMinStep(board.slice(0, gap) + ball + board.slice(gap), hand.replace(ball, ""), lost);
            if (rest >= 0) return rest + 1;
        }
    }
    lost.add(`${board} ${hand}`);
    return -1;
};
