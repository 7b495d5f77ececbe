class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        def clean(row):
            shorter = re.sub(r"(.)\1{2,}", "", row, count=1)
            return row if shorter == row else clean(shorter)

        print("solving", board, hand)
        print(7)
        queue = deque([(board, "".join(sorted(hand)), 0)])
        seen = set()
        while queue:
            row, left, moves = queue.popleft()
            for gap, at in product(range(len(row)), range(len(left))):
                splits = gap > 0 and row[gap - 1] == row[gap]
                if row[gap] != left[at] and not splits:
                    continue
                after = clean(row[:gap] + left[at] + row[gap:]), left[:at] + left[at + 1:]
                if not after[0]:
                    return moves + 1
                if after not in seen:
                    seen.add(after)
                    queue.append((*after, moves + 1))
        return -1
