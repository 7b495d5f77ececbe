# Calls the sub findMinStep, or that method of the package Solution, for each line ROW HAND.
use strict;
use warnings;
use File::Basename qw(dirname);

# A script may end itself after its own examples. Its subs exist by then.
BEGIN { *CORE::GLOBAL::exit = sub (;$) { die "marblewise-exit\n" } }

sub marblewise_reply {
    my ($kind, $text) = @_;
    $text =~ s/\s+/ /g;
    STDOUT->flush;
    syswrite STDOUT, "\nmarblewise-$kind $text\n";
}

my @lines = <STDIN>;
chdir dirname(__FILE__) or die;
do "./solution.pl";
die $@ if $@ && $@ ne "marblewise-exit\n";
my $answer = defined &main::findMinStep ? \&main::findMinStep
    : defined &Solution::findMinStep ? sub { (Solution->can("new") ? Solution->new : "Solution")->findMinStep(@_) }
    : die "solution.pl has no sub findMinStep.\n";
marblewise_reply("ready", "");
for my $line (@lines) {
    my @case = split " ", $line;
    my $moves = eval { $answer->(@case) // "undef" };
    marblewise_reply(defined $moves ? ("answer", $moves) : ("error", $@));
}
