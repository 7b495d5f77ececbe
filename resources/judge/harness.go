// Calls findMinStep for each line ROW HAND. The imports have names that no solution declares.
package main

import (
	marblewiseFmt "fmt"
	marblewiseIo "io"
	marblewiseOs "os"
	marblewiseStrings "strings"
)

func marblewiseAsk(row, hand string) {
	defer func() {
		if cause := recover(); cause != nil {
			marblewiseFmt.Println("\nmarblewise-error", cause)
		}
	}()
	marblewiseFmt.Println("\nmarblewise-answer", findMinStep(row, hand))
}

func main() {
	input, _ := marblewiseIo.ReadAll(marblewiseOs.Stdin)
	words := marblewiseStrings.Fields(string(input))
	marblewiseFmt.Println("\nmarblewise-ready")
	for at := 0; at+1 < len(words); at += 2 {
		marblewiseAsk(words[at], words[at+1])
	}
}
