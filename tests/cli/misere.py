"""nimber quotient, misere values, and the answers that come from them."""

import unittest

from programs import ProgramTest


class Misere(ProgramTest):
    def test_a_quotient_has_its_fixed_form(self):
        (q,) = self.objects("quotient -r 0.123")
        keys = "rules last_heap order losing solved period preperiod generators relations"
        self.assertEqual(list(q), [*keys.split(), "losing_elements", "heap_elements"])
        self.assertEqual([q[key] for key in list(q)[2:7]], [20, 5, True, 5, 5])
        self.assertEqual((q["generators"], q["relations"][0]), (list("abcd"), "a^2=1"))
        self.assertEqual(len(q["heap_elements"]), q["last_heap"] + 1)
        self.assertEqual(len(set(q["losing_elements"])), 5)

    def test_a_partial_quotient_stops_at_its_heap(self):
        (q,) = self.objects("quotient -r 0.07 --to 24 --misere")
        self.assertEqual([q[key] for key in list(q)[1:7]], [24, 24, 5, False, None, None])
        lost = [n for n, word in enumerate(q["heap_elements"]) if word in q["losing_elements"]]
        self.assertEqual(lost, [2, 3, 7, 8, 12, 16, 17, 21, 22])
        self.assertIn("has order 1, and 0 elements lose", self.nimber("quotient --to 0").stdout)

    def test_a_limit_prints_the_last_verified_quotient(self):
        for limit, cause in ("--memory 2M", "--memory"), ("--time-limit 0.2", "--time-limit"):
            done = self.nimber(f"quotient -r officers {limit}", status=3)
            self.assertRegex(done.stdout, r"quotient of heaps up to \d+ has order")
            self.assertRegex(done.stderr, f"verified up to heap .*{cause}")

    def test_misere_values_and_genera(self):
        values = [line["value"] for line in self.objects("values -r 0.07 --misere --to 11")]
        self.assertEqual(values, [1, 1, 0, 0, 2, 1, 3, 0, 0, 1, 1, 3])
        self.assertEqual(
            self.objects("values -r 0.07 --genus --from 10 --to 10"),
            [{"heap": 10, "value": 1, "nim_value": 3, "genus": [1, 4, 3, 1]}],
        )
        self.assertEqual(self.nimber("values --genus --from 9 --to 9").stdout, "9 9^9(11)\n")
        self.refuses("values --misere --to 9 --summary", 2, "normal play")
        self.refuses("values --genus --to 9 --checkpoint run", 2, "--genus")
        self.refuses("values -r 0.07 --misere --from 1e9 --to 1e9", 3, "2^24")

    def test_any_position_has_a_genus(self):
        shown = self.nimber("solve -r kayles --genus 20 1").stdout
        self.assertIn("20 1: the player to move wins (genus 0^120).", shown)
        (found,) = self.objects("solve --genus wythoff=1,2")
        self.assertEqual((found["nim_value"], found["genus"]), (0, [1, 2, 0]))
        (found,) = self.objects("solve --genus -r chomp --memory 1M 9 9 9 9 9 9 9 9 8", status=3)
        self.assertIsNone(found["genus"])

    def test_an_explanation_shows_the_product_or_owns_up_to_search(self):
        text = self.nimber("solve -r 0.15 --misere --explain 1e18" + " 3" * 9).stdout
        self.assertRegex(text, r"(?s)by the period 10\n.*2 more: .*The product is")
        text = self.nimber("solve -r officers --misere --explain 20").stdout
        self.assertIn("exhaustive search", text)


unittest.main()
