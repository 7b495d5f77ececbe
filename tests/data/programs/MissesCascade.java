class Solution {
    Map<Pair<String, String>, Integer> known = new HashMap<>();

    public int findMinStep(String board, String hand) {
        if (board.isEmpty()) return 0;
        Pair<String, String> key = new Pair<>(board, hand);
        if (known.containsKey(key)) return known.get(key);
        int best = -1;
        for (int gap = 0; gap < board.length(); gap++) {
            for (int at = 0; at < hand.length(); at++) {
                boolean splits = gap > 0 && board.charAt(gap - 1) == board.charAt(gap);
                if (board.charAt(gap) != hand.charAt(at) && !splits) continue;
                String row = board.substring(0, gap) + hand.charAt(at) + board.substring(gap);
                int rest = findMinStep(row.replaceAll("(.)\\1{2,}", ""), hand.substring(0, at) + hand.substring(at + 1));
                if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
            }
        }
        known.put(key, best);
        return best;
    }
}
