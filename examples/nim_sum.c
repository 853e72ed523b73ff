/* Works out the nim-sum of 16, 48 and 19 through binary lists, lowest digit first. */
#include <inttypes.h>
#include <nim/nim.h>
#include <stdio.h>

static void show(const char *label, nim_bits bits)
{
    printf("%-4s %2" PRIu64 " =", label, nim_bin_inv2dec(bits));
    for (size_t i = 0; i < bits.length; i++) printf(" %d", bits.digits[i]);
    putchar('\n');
}

int main(void)
{
    const nim_heap heaps[] = {16, 48, 19};
    nim_bits lists[3];
    for (size_t i = 0; i < 3; i++) {
        lists[i] = nim_dec2bin_inv(heaps[i]);
        show("heap", lists[i]);
    }
    show("XOR", nim_xor_all(lists, 3));

    nim_config config = {heaps, 3};
    printf("nim_sum gives %" PRIu64 ", so the player to move %s\n", nim_sum(config),
           nim_bouton_wins(config) ? "wins" : "loses");
    return 0;
}
