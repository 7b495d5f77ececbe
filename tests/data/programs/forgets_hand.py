import re
from collections import deque
from itertools import product


class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        def clean(row):
            shorter = re.sub(r"(.)\1{2,}", "", row, count=1)
            return row if shorter == row else clean(shorter)

        queue = deque([(board, "".join(sorted(hand, reverse=True)), 0)])
        seen = {board}
        while queue:
            row, left, moves = queue.popleft()
            for at, gap in product(range(len(left)), range(len(row))):
                splits = gap > 0 and row[gap - 1] == row[gap]
                if row[gap] != left[at] and not splits:
                    continue
                after = clean(row[:gap] + left[at] + row[gap:])
                if not after:
                    return moves + 1
                if after not in seen:
                    seen.add(after)
                    queue.append((after, left[:at] + left[at + 1:], moves + 1))
        return -1
