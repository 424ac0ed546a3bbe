# hello: the first deal. took: four cards or more, for a debt. last: one card is left.
# danger: a deal, with the speaker's score near the limit. won, lost: the end of a duel.

banter-fedya-hello = I'm new here. No laughing!
banter-fedya-took = Wow, so many cards! That's good, right?
banter-fedya-last = Oh. I've only got one left.
banter-fedya-danger = I've got loads of points! Am I winning?
banter-fedya-won = Wait, I won? I'm telling Mum!
banter-fedya-lost = At least I nearly know the rules now.

banter-nyura-hello = What pretty cards! Shall we?
banter-nyura-took = Oh dear, where do I put all these?
banter-nyura-last = Just one left. I'll be sad to see it go.
banter-nyura-danger = Oh my, how my points have piled up…
banter-nyura-won = Oh, I won! I didn't mean to.
banter-nyura-lost = Never mind. Wasn't that nice?

banter-kuzya-hello = Hurry up, they're waiting for me outside!
banter-kuzya-took = Hey, no fair!
banter-kuzya-last = Last card! Ready or not!
banter-kuzya-danger = Not a letter, please not a letter…
banter-kuzya-won = Hooray! I'm the champion!
banter-kuzya-lost = That doesn't count! Again!

banter-lyova-hello = All right, then. But no rushing.
banter-lyova-took = And I have to hold all these?
banter-lyova-last = One card. My arm can rest at last.
banter-lyova-danger = That's quite a score. Time I woke up.
banter-lyova-won = Won, and not even tired.
banter-lyova-lost = Lost. I'm off for a lie-down.

banter-zina-hello = Step right up, don't be shy!
banter-zina-took = Here comes the delivery.
banter-zina-last = Last one in stock. No more deliveries!
banter-zina-danger = My till isn't looking good.
banter-zina-won = Thank you, come again!
banter-zina-lost = That's it. Closed for stocktaking.

banter-gosha-hello = All aboard! Cast off!
banter-gosha-took = Cargo loaded. We're riding low.
banter-gosha-last = One card. Land ho!
banter-gosha-danger = Man the pumps! My hold is full of points.
banter-gosha-won = That's how we do it in the navy!
banter-gosha-lost = I strike my colours. Fair winds to you!

banter-tamara-hello = Quiet, class. We shall begin.
banter-tamara-took = What is the meaning of this?
banter-tamara-last = I have one card. Has everyone noted that?
banter-tamara-danger = I do not care for my score at all.
banter-tamara-won = You may resit next week.
banter-tamara-lost = Very well. Top marks.

banter-boris-hello = Let's begin.
banter-boris-took = Received. Itemised.
banter-boris-last = One.
banter-boris-danger = Safety margin: low.
banter-boris-won = As calculated.
banter-boris-lost = An error in the calculations.

banter-rita-hello = I'll go easy on you. Only joking.
banter-rita-took = What a bouquet! All for me?
banter-rita-last = One left. Care to guess which?
banter-rita-danger = I do like living on the edge.
banter-rita-won = Don't be sad. Winning just suits me.
banter-rita-lost = Nicely done. I'll remember that.

banter-mikhalych-hello = Let's see what's under your bonnet.
banter-mikhalych-took = Never mind. They'll come in handy.
banter-mikhalych-last = One left. The last little bolt.
banter-mikhalych-danger = Uh-oh, my engine's running hot.
banter-mikhalych-won = You can't buy experience in a shop.
banter-mikhalych-lost = Respect. Drop by the garage any time.

banter-klava-hello = I hardly remember how this goes…
banter-klava-took = Making an old woman carry all that!
banter-klava-last = Goodness me, one little card left.
banter-klava-danger = My score's as high as my blood pressure.
banter-klava-won = Fancy, it all came back to me! Pie, dear?
banter-klava-lost = Well, the young ones have grown up.

banter-professor-hello = Let the experiment begin, colleague.
banter-professor-took = Curious. My sample is growing.
banter-professor-last = One card. I come to my conclusions.
banter-professor-danger = My score is nearing the critical value.
banter-professor-won = Which was to be demonstrated.
banter-professor-lost = Brilliant, colleague. I must revise my theory.
