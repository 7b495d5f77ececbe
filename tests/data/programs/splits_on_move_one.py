import re
from collections import deque
from itertools import product


class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        def clean(row):
            shorter = re.sub(r"(.)\1{2,}", "", row, count=1)
            return row if shorter == row else clean(shorter)

        queue = deque([(board, "".join(sorted(hand)), 0)])
        seen = set()
        while queue:
            row, left, moves = queue.popleft()
            for at, gap in product(range(len(left)), range(len(row))):
                splits = moves == 0 and gap > 0 and row[gap - 1] == row[gap]
                if row[gap] != left[at] and not splits:
                    continue
                after = clean(row[:gap] + left[at] + row[gap:]), left[:at] + left[at + 1:]
                if not after[0]:
                    return moves + 1
                if after not in seen:
                    seen.add(after)
                    queue.append((*after, moves + 1))
        return -1
