#!/usr/bin/env bash
# A program that cannot be replayed is refused with the cause, and leaves no golden.
# shellcheck source=tests/fixtures/moth/moth.sh
source "$SOURCE/tests/fixtures/moth/moth.sh"

# refused CAUSE PROGRAM [ARGUMENT]...
refused() {
    mkdir -p case
    echo '30 end' >case/script.txt
    exits 3 "$SDL" bless case -- "${@:2}"
    says "$1"
    same "$(ls -A case)" script.txt
}

test_racing_threads() {
    refused 'threads runs on without waiting' "$HABITS" races
}

test_a_real_timer() {
    refused 'real time' "$HABITS" alarm
}

test_the_network() {
    perl -MIO::Socket::INET -e '
        $socket = IO::Socket::INET->new(LocalAddr => "127.0.0.1", Listen => 1);
        $| = 1;
        print $socket->sockport, "\n";
        print "called\n" while $socket->accept' >listener.txt &
    eventually test -s listener.txt
    local port
    port=$(head -n 1 listener.txt)
    refused 'network socket' "$HABITS" calls "$port"
    : >"/dev/tcp/127.0.0.1/$port"
    eventually grep -q called listener.txt
    same "$(grep -c called listener.txt)" 1
}

test_two_windows() {
    refused 'two windows' "$HABITS" twins
}

test_no_frame() {
    refused 'drew no frame in 31 ticks' "$HABITS" dark
    script '1000000 end'
    habit 3 dark
    says 'drew no frame in 1800 ticks'
}

test_a_program_that_fails_to_start() {
    refused 'exited with 2 before it drew a frame' "$HABITS" nothing
    says 'it printed: no such habit'
    refused 'never called the shared SDL2' /bin/true
    refused 'without calling SDL2' /bin/sleep 1000
}

test_static_programs() {
    echo 'int main(void) { return 0; }' | gcc -xc -static -o static -
    refused 'linked statically' ./static
    local libraries
    read -ra libraries < <(pkg-config --static --libs sdl2 | sed 's/-lSDL2/-l:libSDL2.a/')
    # shellcheck disable=SC2046
    gcc $(pkg-config --cflags sdl2) "$SOURCE/tests/fixtures/moth/moth.c" "${libraries[@]}" -o moth
    refused 'SDL linked in statically' ./moth
}

test_a_crash_is_the_games_own() {
    script '5 tap a' '20 press x' '40 end'
    habit 5 stumbles
    says 'the game crashed (Aborted)'
    replay_habit 5 stumbles
    says 'stumble tests/fixtures/moth/time_habits.c:'
    exits 0 "$SDL" --watch seen shrink rec/0001 -o least -- "$HABITS" stumbles
    says 'press x' least/0001/inputs.txt
    says_not 'press a' least/0001/inputs.txt
}

test_a_failed_exit_an_assertion_and_a_deadlock_are_crashes() {
    local key
    for key in e s d; do
        script "5 press $key" '+0 until moment exit within 9'
        habit 5 stumbles
        says 'stumble tests/fixtures/moth/time_habits.c:'
    done
}

test_so_is_a_failure_that_runs_no_exit_handler() {
    script '5 press q' '+0 until moment exit within 9'
    habit 5 stumbles

    # The shell outlives the game, and gives its crash as a code.
    printf '%s\n' '#!/bin/sh' "'$HABITS' stumbles" 'exit $?' >run.sh
    chmod +x run.sh
    script '5 press x' '+0 until moment exit within 9'
    exits 5 "$SDL" record script.txt -o wrapped -- ./run.sh
}

run_tests "$@"
