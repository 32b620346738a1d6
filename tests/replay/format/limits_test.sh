#!/usr/bin/env bash
# Each limit in docs/limits.md is refused by name. Large files here are holes, or only claim a size.
# shellcheck source=tests/fixtures/burrow/demos.sh
source "$SOURCE/tests/fixtures/burrow/demos.sh"

# Starts each case on a fresh copy, in `demo`.
fresh() {
    [[ -d one ]] || record_demos
    rm -rf demo && cp -r one/0001 demo
}

refused() {
    exits 3 burrow verify "${2:-demo}"
    says "$1"
}

script_is_refused() {
    exits 3 burrow record script.txt -o made
    says "$1"
    says script.txt:
    [[ ! -e made ]] || fail "it began to record"
}

# crc FILE: as four bytes, from the end of a gzip.
crc() {
    gzip -c "$1" | tail -c 8 | head -c 4
}

# record_of KIND TICK PAYLOAD-FILE [CLAIMED-SIZE]: one record of a binary file, with true checksums.
record_of() {
    local size
    size=$(stat -c %s "$3")
    { perl -e 'print pack "V*", @ARGV' "$1" "$2" "${4:-$size}" "$size" && crc "$3"; } >head.bin
    cat head.bin <(crc head.bin) "$3"
}

with_schema() {
    fresh
    { head -c 8 one/0001/keyframes.bin && record_of 1 0 schema.json "$@"; } >demo/keyframes.bin
}

test_ticks() {
    echo '25000000 end' >script.txt
    script_is_refused 'limit of 25000000 ticks'
    printf '24999999 tap dig\n+1 end\n' >script.txt
    script_is_refused 'limit of 25000000 ticks'
    fresh && sed -i 's/"ticks": 20/"ticks": 25000001/' demo/demo.json
    refused 'demo.json: it is past the limit of 25000000 ticks'
    fresh && truncate -s 100G demo/hashes.bin
    refused 'hashes.bin: it is past the limit of 25000000 ticks'
}

test_events_in_a_tick() {
    printf '1 tap dig\n%.0s' {1..512} >script.txt
    exits 0 burrow record script.txt -o full
    echo '1 mark' >>script.txt
    script_is_refused 'limit of 1024 events'
    sed -i 's/^1 end/1 mark\n&/' full/0001/inputs.txt
    refused 'limit of 1024 events' full
}

test_line_length() {
    printf '#%4095s\r\n0 end\n' '' >script.txt
    exits 0 burrow record script.txt -o longest
    printf '#%4096s\n' '' >script.txt
    script_is_refused 'line length limit of 4096'
    fresh && cp script.txt demo/inputs.txt && truncate -s 100G demo/inputs.txt
    refused 'line length limit of 4096'
}

test_captures_and_names() {
    seq -f '0 capture c%g' 1001 >script.txt
    script_is_refused 'limit of 1000 captures'
    printf '0 capture %064d\n' 0 >script.txt
    script_is_refused 63
}

test_file_sizes() {
    local name
    for name in profile-before profile-after snapshots/pantry; do
        fresh && truncate -s 100G demo/$name
        refused "$name: it is past the snapshot size limit"
    done
    fresh && truncate -s 100G demo/demo.json
    refused 'demo.json: it is past the manifest size limit of 65536'
    cp one.txt one/script.txt && truncate -s 100G one/captures/rich.png
    refused 'picture size limit' one
}

test_schemas_and_records() {
    echo '{}' >schema.json
    with_schema $((0xFFFFFFFF))
    refused 'keyframes.bin: a record is past the snapshot size limit of 16777216'
    printf '%1048577s' '{}' >schema.json
    with_schema
    refused 'schema size limit of 1048576'

    # A save holds its schema as plain text, between two record heads.
    local inner
    inner=$(perl -0777 -ne 'print substr $_, 32, unpack "V", substr $_, 16' one/0001/profile-after)
    jq -c '{keys: [], state: (reduce range(16) as $i (.; . as $it | .fields = [$it + {name: "in"}]))}' \
        <<<"$inner" >schema.json
    with_schema
    refused 'schema depth limit of 16'
    jq -c '{keys: [], state: (.fields[0].array = 5000000)}' <<<"$inner" >schema.json
    with_schema
    refused 'snapshot size limit of 16777216'
}

test_keyframes() {
    fresh
    perl -0777 -ne '
        @table = map { $c = $_; $c = $c >> 1 ^ ($c & 1) * 0xEDB88320 for 1 .. 8; $c } 0 .. 255;
        print substr $_, 0, 32 + unpack "V", substr $_, 20;
        for $tick (0 .. 100000) {
            ($head, $c) = (pack("V5", 4, $tick, 0, 0, 0), 0xFFFFFFFF);
            $c = $table[($c ^ $_) & 255] ^ $c >> 8 for unpack "C*", $head;
            print $head, pack "V", $c ^ 0xFFFFFFFF;
        }' one/0001/keyframes.bin >demo/keyframes.bin
    refused 'limit of 100000 keyframes'
}

test_folder_depth() {
    fresh
    local deep
    deep=top$(printf '/a%.0s' {1..33})
    mkdir -p "$deep" && mv demo "$deep"
    refused 'folder depth limit of 32' top
    zip -qr deep.zip top
    refused 'folder depth limit of 32' deep.zip
}

# claiming NAME SIZE: makes big.zip, whose list of files gives that entry that size.
claiming() {
    rm -f big.zip && zip -qr big.zip demo
    name=demo/$1 size=$2 perl -0777 -pi -e \
        's/(PK\x01\x02.{20})....(.{18}$ENV{name})/$1 . pack("V", $ENV{size}) . $2/se' big.zip
}

test_zips() {
    fresh
    claiming inputs.txt $((2 ** 31))
    refused 'big.zip: it is past the inflated size limit of 2048 MiB' big.zip
    claiming hashes.bin $((2 ** 30))
    refused 'limit of 25000000 ticks' big.zip
    claiming snapshots/pantry $((2 ** 30))
    refused 'snapshot size limit' big.zip
    claiming demo.json $((2 ** 30))
    refused 'manifest size limit' big.zip
    claiming inputs.txt 10
    refused "'demo/inputs.txt' in it is damaged" big.zip
    perl -0777 -pi -e 's/(PK\x05\x06....)..../$1 . pack("vv", 60001, 60001)/se' big.zip
    refused 'big.zip: it is past the limit of 60000 zip entries' big.zip
    left_no_litter
}

test_zips_within_zips() {
    fresh
    zip -qr 1.zip demo && zip -q 2.zip 1.zip && zip -q 3.zip 2.zip
    refused 'nested zip limit' 3.zip
}

test_pack_makes_no_zip_that_would_be_refused() {
    printf '1 tap dig\n2 tap collapse\n' >script.txt
    exits 5 burrow record script.txt -o crashed
    truncate -s 3G crashed/0001/keyframes.bin
    exits 3 burrow pack crashed -o report.zip
    says 'inflated size limit of 2048 MiB'
    [[ ! -e report.zip ]] || fail "it left a zip"
    left_no_litter
}

run_tests "$@"
